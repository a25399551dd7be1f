import type { UseMutationResult } from '@tanstack/react-query'
import { use } from 'react'
import type { FieldValues } from 'react-hook-form'
import { type MutationOptions, useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import type { WithAffected } from '@/lib/bookings/affected/schemas'
import { ShowAffected } from './affected-dialog'

/** Saves an edit of the team, equipment or hours, and shows the bookings that it puts in conflict. */
export function useScheduleEdit<
  Input = void,
  Result extends object = object,
  Values extends FieldValues = FieldValues,
>(options: MutationOptions<Input, Result, Values>): UseMutationResult<Result, Error, Input> {
  const showAffected = use(ShowAffected)
  return useAdminMutation({
    ...options,
    onSuccess(result, input) {
      options.onSuccess?.(result, input)
      const { affectedBookings = [] }: Partial<WithAffected> = result
      if (affectedBookings.length > 0) showAffected(affectedBookings)
    },
  })
}
