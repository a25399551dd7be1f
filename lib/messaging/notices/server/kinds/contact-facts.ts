import { isolateLtr } from '@/lib/platform/i18n/format'
import type { Translator } from '@/lib/platform/i18n/load-messages'
import type { Locale } from '@/lib/platform/i18n/locales'
import { cleanLine } from '@/lib/platform/text/clean'
import { formatPhone } from '@/lib/platform/text/phone'
import type { Wording } from '@/lib/platform/text/wording'

interface Contact {
  name: string
  email: string | null
  phone: string | null
  locale: string
}

/** Lists for the salon who a guest is, and how and in which language to answer her. */
export function contactFacts(
  t: Translator,
  { name, email, phone, locale }: Contact,
): NonNullable<Wording['facts']> {
  const facts = [
    { label: t('common.name'), value: cleanLine(name) },
    { label: t('common.phone'), value: phone ? isolateLtr(formatPhone(phone)) : '' },
    { label: t('common.email'), value: email ?? '' },
    { label: t('common.language'), value: t(`admin.languages.${locale as Locale}`) },
  ]
  return facts.filter(({ value }) => value)
}
