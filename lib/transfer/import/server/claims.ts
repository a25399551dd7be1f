import { read } from '@/lib/platform/db/read'
import { addToGroup } from '@/lib/platform/lists/group-by'
import { DAY_MS } from '@/lib/platform/time/dates'
import { readClaims } from '@/lib/salon/schedule/server/load-schedule'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { overlaps } from '@/lib/scheduling/intervals'
import { attendedTimes } from '@/lib/scheduling/lengths'
import type { Interval } from '@/lib/scheduling/types'
import type { LineRow } from './understand/booking-rows'
import type { VisitOutline } from './understand/visit-drafts'

/** The most claims that a line is compared with. Only a therapist's latest ones of the day can be in the way. */
const MAX_COMPARED = 300

interface Claim extends Interval {
  /** Who has the claim: a row of the file, or a booking in the diary. */
  holder: { row: number } | { bookingId: number }
}

/** Tracks when each therapist is busy. One who is yet to be created goes by her name. */
export class Claims {
  private readonly byDay = new Map<string, Claim[]>()

  private keys(therapist: number | string, { start, end }: Interval): string[] {
    return [...new Set([start, end].map((instant) => `${Math.floor(instant / DAY_MS)} ${therapist}`))]
  }

  add(therapist: number | string, claim: Claim): void {
    for (const key of this.keys(therapist, claim)) addToGroup(this.byDay, key, claim)
  }

  /** Drops the days before an instant. Visits come in order of their start, and years of them would fill the memory. */
  forgetBefore(instant: number): void {
    for (const key of this.byDay.keys()) if ((parseInt(key) + 1) * DAY_MS <= instant) this.byDay.delete(key)
  }

  inTheWay(therapist: number | string, row: LineRow): Claim | undefined {
    return attendedTimes(row, row.start).flatMap((wanted) =>
      this.keys(therapist, wanted)
        .flatMap((key) => this.byDay.get(key)?.slice(-MAX_COMPARED) ?? [])
        .filter((claim) => overlaps(claim, wanted)),
    )[0]
  }
}

/** Reads the claims in the diary from today on. An overlap in the past no longer matters. */
export async function upcomingClaims(salon: Salon, visits: VisitOutline[], now: Date): Promise<Claims> {
  const claims = new Claims()
  const from = Math.max(visits[0]?.[0].start ?? 0, now.getTime()) - DAY_MS
  const until = (visits.at(-1)?.[0].start ?? 0) + 2 * DAY_MS
  const booked = await readClaims(read, salon, { gte: new Date(from), lt: new Date(until) })
  for (const { bookingId, therapistId, start, end } of booked)
    if (therapistId !== null) claims.add(therapistId, { start, end, holder: { bookingId } })
  return claims
}
