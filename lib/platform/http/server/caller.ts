import type { NextRequest } from 'next/server'
import {
  acceptedLocale,
  FALLBACK_LOCALE,
  isLocale,
  type Locale,
  LOCALE_STORAGE_KEY,
} from '@/lib/platform/i18n/locales'

/** Who sends a public request, and when. */
export interface Caller {
  address: string
  locale: Locale
  now: Date
}

/** The caller's IP address. The launcher has replaced the header with the one address that it trusts. */
export function callerAddress(request: Request): string {
  return request.headers.get('x-forwarded-for') ?? 'unknown'
}

/** The language of the reply. Our pages send theirs as Accept-Language; a program that names none gets English. */
export function callerLocale(request: NextRequest, body?: unknown): Locale {
  const candidates = [
    (body as { locale?: unknown } | null | undefined)?.locale,
    acceptedLocale(request.headers.get('accept-language')),
    request.cookies.get(LOCALE_STORAGE_KEY)?.value,
  ]
  return candidates.find(isLocale) ?? FALLBACK_LOCALE
}
