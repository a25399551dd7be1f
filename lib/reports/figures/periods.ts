import { addDays, daysBetween, eachDate, weekdayOf } from '@/lib/platform/time/dates'

/** Both ends are included. */
export interface Period {
  from: string
  to: string
}

export const MAX_REPORT_DAYS = 20 * 366

export const STEPS = ['day', 'week', 'month', 'year'] as const
export type Step = (typeof STEPS)[number]

export function lengthOf({ from, to }: Period): number {
  return daysBetween(from, to) + 1
}

export function monthOf(date: string): Period {
  const from = `${date.slice(0, 7)}-01`
  return { from, to: addDays(`${addDays(from, 31).slice(0, 7)}-01`, -1) }
}

export function isWholeMonth({ from, to }: Period): boolean {
  const month = monthOf(from)
  return from === month.from && to === month.to
}

export function periodBefore(period: Period): Period {
  return isWholeMonth(period) ? monthOf(addDays(period.from, -1)) : shifted(period, -lengthOf(period))
}

function shifted({ from, to }: Period, days: number): Period {
  return { from: addDays(from, days), to: addDays(to, days) }
}

/** The step that keeps a period's chart to a few dozen points. */
export function stepFor(period: Period): Step {
  const days = lengthOf(period)
  if (days <= 45) return 'day'
  if (days <= 26 * 7) return 'week'
  return days <= 3 * 366 ? 'month' : 'year'
}

const BEGINS_STEP: Record<Step, (date: string) => boolean> = {
  day: () => true,
  week: (date) => weekdayOf(date) === 1,
  month: (date) => date.endsWith('-01'),
  year: (date) => date.endsWith('-01-01'),
}

/** The calendar's days, weeks, months or years, with the first and the last cut to the period. */
export function stepsOf(period: Period, step: Step): Period[] {
  const steps: Period[] = []
  for (const date of eachDate(period.from, period.to)) {
    const last = steps.at(-1)
    if (!last || BEGINS_STEP[step](date)) steps.push({ from: date, to: date })
    else last.to = date
  }
  return steps
}

/** The steps of the period before, each as long as the one that it is compared with. */
export function stepsBefore(period: Period, step: Step): Period[] {
  if (isWholeMonth(period)) return stepsOf(periodBefore(period), step)
  return stepsOf(period, step).map((each) => shifted(each, -lengthOf(period)))
}
