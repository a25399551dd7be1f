import type { UseMutationResult } from '@tanstack/react-query'
import { useTranslations } from 'next-intl'
import type { FieldValues } from 'react-hook-form'
import { useScheduleEdit } from '@/components/admin/bookings/affected/use-schedule-edit'
import type { ErrorTarget } from '@/components/admin/kit/data/mark-fields'
import { adminRequest } from '@/lib/api/admin-client'
import type { WithAffected } from '@/lib/bookings/affected/schemas'
import type { BlockedSlot, BlockRequest } from '@/lib/salon/hours/block-schemas'

export const WHOLE_DAY = { time: '00:00', endTime: '24:00', isWholeDay: true }

export function useBlock<Values extends FieldValues>(
  onSuccess: (block: BlockedSlot & WithAffected) => void,
  form?: ErrorTarget<Values>,
): UseMutationResult<BlockedSlot & WithAffected, Error, BlockRequest> {
  const t = useTranslations('blocks')
  return useScheduleEdit({
    send: (body: BlockRequest) => adminRequest('POST /admin/blocked-slots', { body }),
    success: ({ affectedBookings: { length: count } }) =>
      count > 0 ? t('blockedOver', { count }) : t('blocked'),
    failure: t('blockFailed'),
    form,
    onSuccess,
  })
}
