import type { Rows } from '@/lib/platform/db/types'
import { translatorFor } from '@/lib/platform/i18n/load-messages'
import type { Locale } from '@/lib/platform/i18n/locales'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import type { Letter } from '../letter'
import type { Composer } from './composer'
import { COMPOSERS, type MailKind } from './composers'

export async function composeMail(mail: Rows.Mail, salon: Salon, now: Date): Promise<Letter | null> {
  const locale = mail.locale as Locale
  const compose = COMPOSERS[mail.kind as MailKind] as Composer<unknown>
  return compose({ mail, data: mail.data, locale, t: await translatorFor(locale), salon, now })
}
