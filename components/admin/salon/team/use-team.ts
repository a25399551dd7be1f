import type { UseQueryResult } from '@tanstack/react-query'
import { useCan } from '@/components/admin/accounts/sign-in/auth-provider'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { DEFAULT_SETTINGS } from '@/lib/salon/settings/settings'
import type { Equipment } from '@/lib/salon/team/equipment-schemas'
import type { Therapist } from '@/lib/salon/team/schemas'
import type { WeeklyHours } from '@/lib/scheduling/types'
import { isPerformed } from './service-groups'

export function useTherapists(): UseQueryResult<Therapist[]> {
  return useAdminQuery('GET /admin/therapists', { fresh: true })
}

/** The active therapists. The list is empty while they load. */
export function useActiveTherapists(): Therapist[] {
  return useTherapists().data?.filter(({ isActive }) => isActive) ?? []
}

/** Tells whether nobody performs a service. It warns of none until the team has loaded. */
export function useIsUnperformed(): (serviceId: number | undefined) => boolean {
  const therapists = useTherapists().data
  return (serviceId) => therapists !== undefined && !isPerformed(serviceId, therapists)
}

export function useEquipment(): UseQueryResult<Equipment[]> {
  return useAdminQuery('GET /admin/equipment', { fresh: true })
}

/** The opening hours that forms start from: undefined while loading, and the defaults if loading fails. */
export function useOpeningHours(): WeeklyHours | undefined {
  const { data, isError } = useAdminQuery('GET /admin/settings', { enabled: useCan('settings:read') })
  return data?.openingHours ?? (isError ? DEFAULT_SETTINGS.openingHours : undefined)
}
