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
  /** The title of the toast, above the server's reason. Without it, the screen shows the failure itself. */
  failure?: string | ((input: Input) => string)
  /** Keeps the queries from loading again after a success. Say why where you set it. */
  skipReload?: boolean
  /** Lets other components find the mutation with `useIsMutating`. */
  mutationKey?: string[]
  /** The form whose fields show the server's errors. Its values are never touched. */
  form?: ErrorTarget<Values>
  /** Runs once the reloaded data is there. */
  onSuccess?(result: Result, input: Input): unknown
  onError?(error: Error): unknown
}

/**
 * Sends a write, shows its outcome, and loads every query again.
 * `isPending` lasts until the screen has reloaded, so a second edit always has the new version.
 */
export function useAdminMutation<Input = void, Result = unknown, Values extends FieldValues = FieldValues>(
  options: MutationOptions<Input, Result, Values>,
): UseMutationResult<Result, Error, Input> {
  const { send, success, failure, skipReload, mutationKey, form, onSuccess, onError } = options
  const t = useTranslations('admin')
  const reload = useReload()

  return useMutation({
    mutationKey,
    mutationFn: (input: Input) => send(input),
    async onSuccess(result, input) {
      const title = typeof success === 'function' ? success(result, input) : success
      if (title) showToast({ title, duration: SUCCESS_TOAST_MS })
      if (!skipReload) await reload()
      await onSuccess?.(result, input)
    },
    async onError(error, input) {
      const title = typeof failure === 'function' ? failure(input) : failure
      const description = serverMessage(error) ?? t('saveFailed')
      if (title) showToast({ title, description, variant: 'destructive' })
      if (form) markFields(form, error)
      if (hasErrorCode(error, 'stale') || hasErrorCode(error, 'not_found')) await reload()
      onError?.(error)
    },
  })
}
