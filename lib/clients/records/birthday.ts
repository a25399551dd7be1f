import { z } from 'zod'
import { formatDate } from '@/lib/platform/i18n/format'
import type { Locale } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { cleanLine, latinDigits } from '@/lib/platform/text/clean'
import { isValidDate } from '@/lib/platform/time/dates'

/** A leap year, so that 29 February is a birthday. */
const ANY_YEAR = '2000'
const DAY_FIRST = /^(\d{1,2}) ?[./-] ?(\d{1,2}) ?[./-]? ?(\d{4})?$/

function stored(typed: string): string {
  const text = latinDigits(cleanLine(typed))
  const [, day, month, year = '-'] = DAY_FIRST.exec(text) ?? []
  return day && month ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : text
}

function asDate(birthday: string): string {
  return birthday.replace(/^-/, ANY_YEAR)
}

export const birthday = z
  .string()
  .overwrite(stored)
  .refine((text) => isValidDate(asDate(text)) && /^(-|19|20)/.test(text), phrase('clients.errors.birthday'))
  .meta({ description: '`1988-04-03`, or `--04-03` without a year. `3.4.1988` and `3.4.` are read too.' })

/** Writes a birthday as it is typed: 03.04.1988 or 03.04. */
export function birthdayInput(birthday: string): string {
  return `${birthday.slice(-2)}.${birthday.slice(-5, -3)}.${birthday.startsWith('-') ? '' : birthday.slice(0, 4)}`
}

export function formatBirthday(birthday: string, locale: Locale): string {
  return formatDate(asDate(birthday), locale, birthday.startsWith('-') ? 'dayMonth' : 'medium')
}
