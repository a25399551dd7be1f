import { useTranslations } from 'next-intl'
import { type RefObject, useActionState, useEffect } from 'react'
import { showToast } from '@/components/ui/toast'
import { ApiError, serverMessage } from '@/lib/platform/http/api-error'
import type { BodyOf } from '@/lib/platform/http/calls'
import { request } from '@/lib/platform/http/client'

interface Outcome {
  errors: Record<string, string>
  /** Counts the messages that went out; each one empties the fields. */
  sent: number
}

interface ContactFormState extends Outcome {
  isSending: boolean
  submit(data: FormData): void
}

/** Outlives the form, which is mounted anew when the language changes. */
export const draft = new Map<string, string>()

/** The server validates and answers in the page's language, so the page needs no validation library. */
export function useContactForm(form: RefObject<HTMLFormElement | null>): ContactFormState {
  const t = useTranslations('contact')

  async function send({ sent }: Outcome, data: FormData): Promise<Outcome> {
    try {
      await request('POST /contact', { body: Object.fromEntries(data) as BodyOf<'POST /contact'> })
      draft.clear()
      showToast({ title: t('sent'), description: t('thanks') })
      return { errors: {}, sent: sent + 1 }
    } catch (error) {
      const errors = error instanceof ApiError ? error.fields : {}
      showToast({ title: t('failed'), description: serverMessage(error), variant: 'destructive' })
      return { errors, sent }
    }
  }

  const [outcome, submit, isSending] = useActionState(send, { errors: {}, sent: 0 })

  useEffect(() => {
    const element = form.current
    // React empties a form after every action, also one that failed.
    const keepTyped = (event: Event): void => event.preventDefault()
    element?.addEventListener('reset', keepTyped)
    return () => element?.removeEventListener('reset', keepTyped)
  }, [form])

  useEffect(() => form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(), [form, outcome])

  return { ...outcome, isSending, submit }
}
