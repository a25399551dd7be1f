import { addDays, eachDate } from '@/lib/platform/time/dates'
import { dateAt, type WallClock } from '@/lib/platform/time/wall-clock'
import { salonRules } from '@/lib/salon/schedule/server/salon-rules'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { dayHours, fromDayTime } from '@/lib/scheduling/day-hours'

/** When the salon days from yesterday to a week ahead begin. Those that begin at midnight are left out. */
export function listDayStarts(salon: Salon, now: Date): WallClock[] {
  const rules = salonRules(salon)
  const today = dateAt(now, rules.timeZone)
  return eachDate(addDays(today, -1), addDays(today, 7))
    .map((date) => ({ date, minutes: dayHours(rules, date).span.start }))
    .filter(({ minutes }) => minutes > 0)
    .map(fromDayTime)
}
