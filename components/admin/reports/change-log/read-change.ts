import { isSame } from '@/lib/platform/audit/is-same'
import type { Change } from '@/lib/platform/audit/schemas'
import { isLocale, type Locale, LOCALES, type PartlyLocalized } from '@/lib/platform/i18n/locales'
import { WEEK_FROM_MONDAY } from '@/lib/platform/time/dates'
import { weeklyHoursReply } from '@/lib/scheduling/schemas'

/** One "from → to" of a change. `language` or `weekday` narrows it to that part of the field. */
export interface ChangeLine {
  field: string
  language?: Locale
  weekday?: number
  from: unknown
  to: unknown
}

/** One language of a text, logged as `name.de` or `nameDe`. */
const LANGUAGE_SUFFIX = /^(.+)(\.[a-z]{2}|[A-Z][a-z])$/

export function isUnset(value: unknown): boolean {
  return value === null || value === undefined || value === ''
}

/** A field that changed without its values being logged, such as a password. */
export function isUndisclosed({ from, to }: Pick<ChangeLine, 'from' | 'to'>): boolean {
  return from === null && to === null
}

function isLocalized(value: unknown): value is PartlyLocalized {
  return (
    typeof value === 'object' && value !== null && !Array.isArray(value) && Object.keys(value).every(isLocale)
  )
}

/** Whether a value is a translated text, or a list of them such as a service's benefits. */
function hasLanguages(value: unknown): boolean {
  return Array.isArray(value) ? value.every(isLocalized) : isLocalized(value)
}

function textIn(value: unknown, language: Locale): string {
  const texts = [value].flat().filter(isLocalized)
  return texts.flatMap((text) => text[language] || []).join(' · ')
}

function dayOf(week: unknown, weekday: number): unknown {
  return Array.isArray(week) ? week[weekday] : null
}

function split(field: string, from: unknown, to: unknown): ChangeLine[] {
  if (isUndisclosed({ from, to })) return [{ field, from, to }]
  const values = [from, to].filter((value) => !isUnset(value))
  if (values.length === 0) return []
  const [, name = field, suffix] = LANGUAGE_SUFFIX.exec(field) ?? []
  const language = suffix?.replace('.', '').toLowerCase()
  if (isLocale(language)) return [{ field: name, language, from, to }]
  if (values.every((value) => weeklyHoursReply.safeParse(value).success)) {
    return WEEK_FROM_MONDAY.map((weekday) => ({
      field,
      weekday,
      from: dayOf(from, weekday),
      to: dayOf(to, weekday),
    }))
  }
  if (values.every(hasLanguages)) {
    return LOCALES.map((language) => ({
      field,
      language,
      from: textIn(from, language),
      to: textIn(to, language),
    }))
  }
  return [{ field, from, to }]
}

/** Splits a change into lines. Translated texts and weekly hours give one for each language or day that differs. */
export function changeLines(fields: Change['fields']): ChangeLine[] {
  return Object.entries(fields)
    .flatMap(([field, { from, to }]) => split(field, from, to))
    .filter((line) => isUndisclosed(line) || !isSame(line.from, line.to))
}
