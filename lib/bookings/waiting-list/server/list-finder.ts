import { shared } from '@/lib/platform/runtime/shared'
import { hashToken } from '@/lib/platform/runtime/tokens'
import { addDays } from '@/lib/platform/time/dates'
import { dateAt, toInstant } from '@/lib/platform/time/wall-clock'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { overlaps } from '@/lib/scheduling/intervals'
import type { Schedule } from '@/lib/scheduling/types'
import { type DayFinder, dayFinder, finderByDay, type TimeFinder } from '../fitting-times'

/** All of the schedule that can bear on what staff may book on a salon day. Until that date, the clock does not. */
function around(schedule: Schedule, date: string): Schedule {
  const midnight = (days: number): number => toInstant(addDays(date, days), '00:00', schedule.timeZone)
  const span = { start: midnight(0), end: midnight(2) }
  return {
    ...schedule,
    now: Math.max(schedule.now, span.start),
    claims: schedule.claims.filter((claim) => overlaps(claim, span)),
    blocks: schedule.blocks.filter((block) => overlaps(block, span)),
  }
}

/**
 * Finds the times that staff could book for the whole list. The job and each open diary ask the same thousands of
 * questions again and again, so a day's answers are kept for as long as all that the engine is given stays the same.
 */
export function listFinder({ revision }: Salon, schedule: Schedule): TimeFinder {
  const kept = shared('waiting.days', () => new Map<string, { mark: string; find: DayFinder }>())
  const yesterday = addDays(dateAt(schedule.now, schedule.timeZone), -1)
  for (const date of kept.keys()) if (date < yesterday) kept.delete(date)

  return finderByDay((date) => {
    const given = around(schedule, date)
    const mark = hashToken(JSON.stringify([revision, given]))
    const known = kept.get(date)
    if (known?.mark === mark) return known.find
    const find = dayFinder(given, date, { staff: true })
    kept.set(date, { mark, find })
    return find
  })
}
