'use client'

import { useTranslations } from 'next-intl'
import { type ReactNode, useRef } from 'react'
import { Mark } from '@/components/shared/mark'
import { Button } from '@/components/ui/button'
import { Field } from '@/components/ui/field'
import { Honeypot } from '@/components/ui/honeypot'
import { Input, Textarea } from '@/components/ui/input'
import { draft, useContactForm } from './use-contact-form'

function keepDraft(form: HTMLFormElement): void {
  for (const [name, value] of new FormData(form)) draft.set(name, String(value))
}

interface ContactFormProps {
  /** From the server: the first message with a placeholder would start the browser's Intl, which is slow. */
  privacyNote: ReactNode
}

/** Uncontrolled, and sent by an action: React keeps what is typed or pressed before its script arrives. */
export function ContactForm({ privacyNote }: ContactFormProps): ReactNode {
  const t = useTranslations()
  const form = useRef<HTMLFormElement>(null)
  const { errors, sent, isSending, submit } = useContactForm(form)
  const named = (name: string): { name: string; defaultValue?: string } => ({
    name,
    defaultValue: draft.get(name),
  })
  return (
    <form
      ref={form}
      action={submit}
      onChange={({ currentTarget }) => keepDraft(currentTarget)}
      noValidate
      aria-labelledby="contact-form-title"
      className="relative w-full max-w-xl self-start justify-self-center arch bg-paper px-5 pt-12 pb-8 sm:px-12 sm:pt-16 sm:pb-12"
    >
      <Mark className="mx-auto mb-4 h-9 text-wine sm:mb-6 sm:h-11" />
      <h3 id="contact-form-title" className="text-center heading text-3xl sm:text-4xl">
        {t('contact.title')}
      </h3>
      <div key={sent} className="mt-9 grid gap-5 sm:mt-10 sm:grid-cols-2 rtl:[&_input[dir=ltr]]:text-end">
        <Field label={t('common.name')} error={errors.name} required className="col-span-full">
          <Input {...named('name')} autoComplete="name" />
        </Field>
        <Field label={t('common.email')} error={errors.email} required>
          <Input {...named('email')} type="email" autoComplete="email" />
        </Field>
        <Field label={t('contact.optionalPhone')} error={errors.phone}>
          <Input {...named('phone')} type="tel" autoComplete="tel" />
        </Field>
        <Field label={t('contact.message')} error={errors.message} required className="col-span-full">
          <Textarea {...named('message')} />
        </Field>
      </div>
      <Honeypot />
      <Button type="submit" size="lg" busy={isSending} className="mt-7 w-full">
        {t('contact.send')}
      </Button>
      <p className="mt-4 text-center text-xs text-balance text-muted">{privacyNote}</p>
    </form>
  )
}
