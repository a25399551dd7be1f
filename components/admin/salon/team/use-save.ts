import type { UseMutationResult } from '@tanstack/react-query'
import { useTranslations } from 'next-intl'
import type { FieldValues } from 'react-hook-form'
import { useScheduleEdit } from '@/components/admin/bookings/affected/use-schedule-edit'
import type { ErrorTarget } from '@/components/admin/kit/data/mark-fields'
import { adminRequest } from '@/lib/api/admin-client'
import type { WithAffected } from '@/lib/bookings/affected/schemas'

export interface RecordKind {
  /** The namespace that words its toasts and questions. */
  texts: 'team' | 'equipment' | 'specialHours'
  path: 'therapists' | 'equipment' | 'special-hours'
}

interface SaveOptions<Values extends FieldValues> extends RecordKind {
  /** As it was last loaded. Without it, a new one is created. */
  record: { id: number; version: number } | undefined
  form?: ErrorTarget<Values>
  onSuccess?(): void
}

export function useSave<Values extends FieldValues>({
  texts,
  path,
  record,
  ...options
}: SaveOptions<Values>): UseMutationResult<Partial<WithAffected>, Error, object> {
  const t = useTranslations(texts)
  return useScheduleEdit({
    send: (body: object) =>
      adminRequest<Partial<WithAffected>>(record ? `${path}/${record.id}` : path, {
        method: record ? 'PUT' : 'POST',
        body: { ...body, version: record?.version },
      }),
    success: t('saved'),
    failure: t('saveFailed'),
    ...options,
  })
}
