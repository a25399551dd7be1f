import { replaceEqualDeep, useMutation, type UseMutationResult } from '@tanstack/react-query'
import { useTranslations } from 'next-intl'
import { useRef } from 'react'
import type { FieldValues } from 'react-hook-form'
import { closeBusyDialogs } from '@/components/ui/busy-dialogs'
import { catchSecondTap } from '@/components/ui/second-tap'
import { showToast } from '@/components/ui/toast'
import { hasErrorCode, outcomeOf, serverMessage } from '@/lib/platform/http/api-error'
import { type ErrorTarget, markFields } from './mark-fields'
import { useReload } from './use-admin-query'

export const SUCCESS_TOAST_MS = 3000
export const UNDO_TOAST_MS = 10_000
const NO_RESULT_TOAST_MS = 10_000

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
  /** Also runs when the write may have been saved, which `outcomeOf(error)` tells. */
  onError?(error: Error): unknown
}

/**
 * Sends a write, shows its outcome, and loads every query again. A second tap joins the write that is under way.
 * `isPending` lasts until the screen has reloaded, so a second edit always has the new version.
 */
export function useAdminMutation<Input = void, Result = unknown, Values extends FieldValues = FieldValues>(
  options: MutationOptions<Input, Result, Values>,
): UseMutationResult<Result, Error, Input> {
  const { send, success, failure, skipReload, mutationKey, form, onSuccess, onError } = options
  const t = useTranslations()
  const reload = useReload()
  // A second tap can arrive before `isPending` has been rendered.
  const underWay = useRef(new Map<Input, Promise<Result>>())

  const mutation = useMutation({
    mutationKey,
    mutationFn: (input: Input) => send(input),
    async onSuccess(result, input) {
      const title = typeof success === 'function' ? success(result, input) : success
      if (title) showToast({ title, duration: SUCCESS_TOAST_MS })
      if (!skipReload) await reload()
      await onSuccess?.(result, input)
    },
    async onError(error, input) {
      const outcome = outcomeOf(error)
      if (outcome !== 'failed') {
        if (outcome === 'done') closeBusyDialogs()
        // While the outcome is unknown the screen stays as it is, so that pressing again sends the same request.
        void reload({ isLeaving: outcome === 'unknown' })
        onError?.(error)
        const [title, description] = [
          t(`common.outcome.${outcome}.title`),
          t(`common.outcome.${outcome}.text`),
        ]
        return showToast({ title, description, duration: NO_RESULT_TOAST_MS })
      }
      const title = typeof failure === 'function' ? failure(input) : failure
      const description = serverMessage(error) ?? t('admin.saveFailed')
      if (title) showToast({ title, description, variant: 'destructive' })
      if (form) markFields(form, error)
      if (hasErrorCode(error, 'stale') || hasErrorCode(error, 'not_found')) await reload()
      onError?.(error)
    },
  })

  const mutateAsync: typeof mutation.mutateAsync = (...call) => {
    const input = call[0] as Input
    for (const [other, result] of underWay.current)
      if (replaceEqualDeep(other, input) === other) return result
    catchSecondTap()
    const result = mutation.mutateAsync(...call).finally(() => underWay.current.delete(input))
    underWay.current.set(input, result)
    return result
  }
  // `onError` has shown the failure.
  return { ...mutation, mutateAsync, mutate: (...call) => void mutateAsync(...call).catch(() => undefined) }
}
