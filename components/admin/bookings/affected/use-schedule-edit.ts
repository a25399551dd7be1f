import type { UseMutationResult } from '@tanstack/react-query'
import { use } from 'react'
import type { FieldValues } from 'react-hook-form'
import { type MutationOptions, useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import type { WithAffected } from '@/lib/bookings/affected/schemas'
import { ShowAffected } from './affected-dialog'

const SCHEDULE_PATHS = [
  'diary',
  'therapists',
  'equipment',
  'blocked-slots',
  'holidays',
  'special-hours',
  'affected-bookings',
  'dashboard-summary',
  'changes',
]

/** An edit of the team, the equipment or the time off. The bookings that it hits are shown at once. */
export function useScheduleEdit<
  Input = void,
  Result extends object = object,
  Values extends FieldValues = FieldValues,
>(
  options: Omit<MutationOptions<Input, Result, Values>, 'invalidates'>,
): UseMutationResult<Result, Error, Input> {
  const showAffected = use(ShowAffected)
  return useAdminMutation({
    ...options,
    invalidates: SCHEDULE_PATHS,
    onSuccess(result, input) {
      options.onSuccess?.(result, input)
      const { affectedBookings = [] }: Partial<WithAffected> = result
      if (affectedBookings.length > 0) showAffected(affectedBookings)
    },
  })
}
