import { addDays, eachDate } from '@/lib/platform/time/dates'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import { dayHours, fromDayTime, toDayTime } from '@/lib/scheduling/day-hours'
import { intersect } from '@/lib/scheduling/intervals'
import { rangeOf } from '@/lib/scheduling/time-ranges'
import type { OpeningRules } from '@/lib/scheduling/types'

const DAYS_AHEAD = 60

export type OpenStatus = { isOpen: true; until: string } | { isOpen: false; opens: WallClock | null }

/** Whether the salon is open at this moment, and when that changes. */
export function openStatus(rules: OpeningRules, now: WallClock): OpenStatus {
  const present = toDayTime(rules, now)
  for (const date of eachDate(present.date, addDays(now.date, DAYS_AHEAD))) {
    const { open, span } = dayHours(rules, date)
    const minutes = date === present.date ? present.minutes : -1
    const range = intersect(open, [span]).find(({ end }) => end > minutes)
    if (!range) continue
    if (range.start <= minutes) return { isOpen: true, until: rangeOf(range).end }
    return { isOpen: false, opens: fromDayTime({ date, minutes: range.start }) }
  }
  return { isOpen: false, opens: null }
}
