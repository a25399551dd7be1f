import type { WaitingRecord } from './schemas'

/** How much a waiting guest matters to the day in view, most first. */
export const RELEVANCE = ['fitsDay', 'fitsOther', 'waitsForDay', 'others'] as const

export function relevanceOf({ fits, dates }: WaitingRecord, day: string): (typeof RELEVANCE)[number] {
  if (fits.some(({ date, eveningOf }) => (eveningOf ?? date) === day)) return 'fitsDay'
  if (fits.length > 0) return 'fitsOther'
  return dates.includes(day) ? 'waitsForDay' : 'others'
}
