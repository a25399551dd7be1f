import type { UseMutationResult } from '@tanstack/react-query'
import { useTranslations } from 'next-intl'
import type { FieldValues } from 'react-hook-form'
import { useScheduleEdit } from '@/components/admin/bookings/affected/use-schedule-edit'
import type { MutationOptions } from '@/components/admin/kit/data/use-admin-mutation'
import { thenClearCatalog } from '../use-catalog-mutations'

/** Saves an edit of the price list, with the screen's usual toasts. */
export function useListEdit<
  Input = void,
  Result extends object = object,
  Values extends FieldValues = FieldValues,
>(options: MutationOptions<Input, Result, Values>): UseMutationResult<Result, Error, Input> {
  const t = useTranslations('priceEditor')
  return useScheduleEdit({
    success: t('saved'),
    failure: t('saveFailed'),
    ...options,
    send: (input) => thenClearCatalog(options.send(input)),
  })
}
