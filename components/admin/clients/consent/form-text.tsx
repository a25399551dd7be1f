import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { directionOf, type Locale } from '@/lib/platform/i18n/locales'

const MAX_HEADING = 80

function Section({ text }: { text: string }): ReactNode {
  const [first = '', ...rest] = text.split('\n')
  const hasHeading = rest.length > 0 && first.length <= MAX_HEADING && !/[.,;!]$/.test(first.trim())
  return (
    <p className="break-inside-avoid wrap-anywhere whitespace-pre-line">
      {hasHeading && <strong className="block font-semibold text-wine">{first}</strong>}
      {hasHeading ? rest.join('\n') : text}
    </p>
  )
}

interface FormTextProps {
  text: string
  locale: Locale
  className?: string
}

/** Lays out the consent form's plain text. A blank line begins a section, and a short first line heads it. */
export function FormText({ text, locale, className }: FormTextProps): ReactNode {
  return (
    <div lang={locale} dir={directionOf(locale)} className={clsx('own-language font-sans', className)}>
      {text.split(/\n\s*\n/).map((section, index) => (
        <Section key={index} text={section} />
      ))}
    </div>
  )
}
