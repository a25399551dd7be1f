'use client'

import './globals.css'
import type { ReactNode } from 'react'
import { FailureView } from '@/components/public/shell/failure-view'
import {
  DEFAULT_LOCALE,
  detectLocale,
  directionOf,
  isLocale,
  type Locale,
  LOCALE_STORAGE_KEY,
} from '@/lib/platform/i18n/locales'

function visitorLocale(): Locale {
  if (typeof document === 'undefined') return DEFAULT_LOCALE
  const [, fromAddress] = location.pathname.split('/')
  const stored = new RegExp(`${LOCALE_STORAGE_KEY}=(\\w+)`).exec(document.cookie)?.[1]
  return isLocale(fromAddress) ? fromAddress : detectLocale(stored, navigator.languages.join())
}

/** The error page for a layout that failed, as every layout does while the database is down. */
export default function GlobalError(): ReactNode {
  const locale = visitorLocale()
  return (
    <html lang={locale} dir={directionOf(locale)}>
      <body>
        <main className="flex min-h-dvh items-center">
          <FailureView locale={locale} retry={() => location.reload()} />
        </main>
      </body>
    </html>
  )
}
