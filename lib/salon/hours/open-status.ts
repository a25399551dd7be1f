import { addDays, eachDate } from '@/lib/platform/time/dates'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import { openRanges } from '@/lib/scheduling/opening-hours'
import type { OpeningRules } from '@/lib/scheduling/types'

const DAYS_AHEAD = 60

export type OpenStatus = { isOpen: true; until: string } | { isOpen: false; opens: WallClock | null }

/** Whether the salon is open at this moment, and when that changes. */
export function openStatus(rules: OpeningRules, now: WallClock): OpenStatus {
  for (const date of eachDate(now.date, addDays(now.date, DAYS_AHEAD))) {
    const range = openRanges(rules, date).find(({ end }) => date > now.date || end > now.time)
    if (!range) continue
    if (date === now.date && range.start <= now.time) return { isOpen: true, until: range.end }
    return { isOpen: false, opens: { date, time: range.start } }
  }
  return { isOpen: false, opens: null }
}
