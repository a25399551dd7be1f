import type { UseMutationResult } from '@tanstack/react-query'
import { useTranslations } from 'next-intl'
import type { FieldValues } from 'react-hook-form'
import { adminRequest } from '@/lib/api/admin-client'
import type { BlockRequest, CreatedBlock } from '@/lib/blocks/schemas'
import { useScheduleEdit } from '../affected/use-schedule-edit'
import type { ErrorTarget } from '../data/mark-fields'

export const WHOLE_DAY = { time: '00:00', endTime: '24:00' }

export function useBlock<Values extends FieldValues>(
  onSuccess: (block: CreatedBlock) => void,
  form?: ErrorTarget<Values>,
): UseMutationResult<CreatedBlock, Error, BlockRequest> {
  const t = useTranslations('blocks')
  return useScheduleEdit({
    send: (body: BlockRequest) => adminRequest<CreatedBlock>('blocked-slots', { method: 'POST', body }),
    success: ({ affectedBookings: { length: count } }) =>
      count > 0 ? t('blockedOver', { count }) : t('blocked'),
    failure: t('blockFailed'),
    form,
    onSuccess,
  })
}
