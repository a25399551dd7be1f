import type { UseQueryResult } from '@tanstack/react-query'
import type { Equipment } from '@/lib/equipment/schemas'
import type { SettingsRecord } from '@/lib/salon/schemas'
import { DEFAULT_SETTINGS } from '@/lib/salon/settings'
import type { WeeklyHours } from '@/lib/scheduling/types'
import type { Therapist } from '@/lib/team/schemas'
import { useCurrentUser } from '../auth/auth-provider'
import { useAdminQuery } from '../data/use-admin-query'

export function useTherapists(): UseQueryResult<Therapist[]> {
  return useAdminQuery<Therapist[]>('therapists', { fresh: true })
}

/** Empty while loading. */
export function useActiveTherapists(): Therapist[] {
  return useTherapists().data?.filter(({ isActive }) => isActive) ?? []
}

export function useEquipment(): UseQueryResult<Equipment[]> {
  return useAdminQuery<Equipment[]>('equipment', { fresh: true })
}

/** What an admin's forms start from, so a failure to load them only costs some typing. Undefined while loading. */
export function useOpeningHours(): WeeklyHours | undefined {
  const { data, isError } = useAdminQuery<SettingsRecord>('settings', { enabled: useCurrentUser().isAdmin })
  return data?.openingHours ?? (isError ? DEFAULT_SETTINGS.openingHours : undefined)
}
