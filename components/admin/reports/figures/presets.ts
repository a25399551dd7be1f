import { addDays, weekdayOf } from '@/lib/platform/time/dates'
import { monthOf, type Period } from '@/lib/reports/figures/periods'

export const PRESETS = ['thisWeek', 'thisMonth', 'lastMonth', 'last90Days', 'thisYear', 'lastYear'] as const
export type Preset = (typeof PRESETS)[number]

function wholeYear(year: number): Period {
  return { from: `${year}-01-01`, to: `${year}-12-31` }
}

export function presetPeriods(today: string): Record<Preset, Period> {
  const monday = addDays(today, -((weekdayOf(today) + 6) % 7))
  const thisMonth = monthOf(today)
  const year = Number(today.slice(0, 4))
  return {
    thisWeek: { from: monday, to: addDays(monday, 6) },
    thisMonth,
    lastMonth: monthOf(addDays(thisMonth.from, -1)),
    last90Days: { from: addDays(today, -89), to: today },
    thisYear: wholeYear(year),
    lastYear: wholeYear(year - 1),
  }
}
