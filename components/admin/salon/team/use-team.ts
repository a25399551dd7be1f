import type { UseQueryResult } from '@tanstack/react-query'
import { useCan } from '@/components/admin/accounts/sign-in/auth-provider'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { DEFAULT_SETTINGS } from '@/lib/salon/settings/settings'
import type { Equipment } from '@/lib/salon/team/equipment-schemas'
import type { Therapist } from '@/lib/salon/team/schemas'
import type { WeeklyHours } from '@/lib/scheduling/types'

export function useTherapists(): UseQueryResult<Therapist[]> {
  return useAdminQuery('GET /admin/therapists', { fresh: true })
}

/** Empty while loading. */
export function useActiveTherapists(): Therapist[] {
  return useTherapists().data?.filter(({ isActive }) => isActive) ?? []
}

export function useEquipment(): UseQueryResult<Equipment[]> {
  return useAdminQuery('GET /admin/equipment', { fresh: true })
}

/** What an admin's forms start from, so a failure to load them only costs some typing. Undefined while loading. */
export function useOpeningHours(): WeeklyHours | undefined {
  const { data, isError } = useAdminQuery('GET /admin/settings', { enabled: useCan('settings:read') })
  return data?.openingHours ?? (isError ? DEFAULT_SETTINGS.openingHours : undefined)
}
