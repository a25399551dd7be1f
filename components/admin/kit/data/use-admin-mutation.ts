import { useMutation, type UseMutationResult } from '@tanstack/react-query'
import { useTranslations } from 'next-intl'
import type { FieldValues } from 'react-hook-form'
import { showToast } from '@/components/ui/toast'
import { hasErrorCode, serverMessage } from '@/lib/platform/http/api-error'
import { type ErrorTarget, markFields } from './mark-fields'
import { useReload } from './use-admin-query'

export const SUCCESS_TOAST_MS = 3000

export interface MutationOptions<Input, Result, Values extends FieldValues> {
  send(input: Input): Promise<Result>
  success?: string | ((result: Result, input: Input) => string)
  /** The toast's title. The server's reason goes below it. */
  failure: string | ((input: Input) => string)
  /** Paths whose queries load again, with everything below them. */
  invalidates?: string[]
  /** Receives the server's errors on its fields. Its values are never touched. */
  form?: ErrorTarget<Values>
  /** Runs once the reloaded data is there. */
  onSuccess?(result: Result, input: Input): unknown
  onError?(error: Error): unknown
}

/** `isPending` lasts until the queries have reloaded, so a second edit always has the new version. */
export function useAdminMutation<Input = void, Result = unknown, Values extends FieldValues = FieldValues>(
  options: MutationOptions<Input, Result, Values>,
): UseMutationResult<Result, Error, Input> {
  const { send, success, failure, invalidates = [], form, onSuccess, onError } = options
  const t = useTranslations('admin')
  const reload = useReload()

  return useMutation({
    mutationFn: (input: Input) => send(input),
    async onSuccess(result, input) {
      const title = typeof success === 'function' ? success(result, input) : success
      if (title) showToast({ title, duration: SUCCESS_TOAST_MS })
      await reload(invalidates)
      await onSuccess?.(result, input)
    },
    async onError(error, input) {
      showToast({
        title: typeof failure === 'function' ? failure(input) : failure,
        description: serverMessage(error) ?? t('saveFailed'),
        variant: 'destructive',
      })
      if (form) markFields(form, error)
      if (hasErrorCode(error, 'stale') || hasErrorCode(error, 'not_found')) await reload(invalidates)
      onError?.(error)
    },
  })
}
