import { type Phrase, phrase } from '@/lib/platform/i18n/phrase'

const KEPT_YEARS = 10

/** The last day on which a record of this date is kept: ten years, and then to the end of that year. */
export function keepUntil(date: string): string {
  return `${Number(date.slice(0, 4)) + KEPT_YEARS}-12-31`
}

/** Why a consultation of this date cannot be recorded today. */
export function dateProblem(advisedOn: string, today: string): Phrase | undefined {
  if (advisedOn > today) return phrase('consent.inFuture')
  return keepUntil(advisedOn) < today ? phrase('consent.tooOld') : undefined
}
