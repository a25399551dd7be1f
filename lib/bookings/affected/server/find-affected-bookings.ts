import { isAccepted } from '@/lib/bookings/core/server/accepted-conflicts'
import { blockedParty } from '@/lib/bookings/core/server/blocked-party'
import {
  type BookingRow,
  byPosition,
  presentBooking,
  WITH_UNSORTED_LINES,
} from '@/lib/bookings/core/server/present-booking'
import { asPlaced } from '@/lib/bookings/core/server/resolve-visit'
import {
  type Placed,
  reassignments,
  standingConflicts,
  withoutBooking,
} from '@/lib/bookings/core/standing-conflicts'
import type { Reader } from '@/lib/platform/db/types'
import type { Locale } from '@/lib/platform/i18n/locales'
import { paced } from '@/lib/platform/runtime/in-chunks'
import { DAY_MS } from '@/lib/platform/time/dates'
import { dateAt, toInstant } from '@/lib/platform/time/wall-clock'
import { loadSchedule } from '@/lib/salon/schedule/server/load-schedule'
import { salonRules } from '@/lib/salon/schedule/server/salon-rules'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { IS_OPEN } from '@/lib/scheduling/booking-status'
import { salonDateAt, spanOfDays } from '@/lib/scheduling/salon-dates'
import { type SalonDay, salonDays } from '@/lib/scheduling/salon-day'
import type { OpeningRules } from '@/lib/scheduling/types'
import type { AffectedBooking, Reassignment, StandingConflict } from '../schemas'

export interface AffectedSearch {
  /** The first and last date to search, on the salon's wall clock. The default is all that is not yet over. */
  from?: string
  to?: string
  now: Date
  locale: Locale
}

function asBooked(salon: Salon, { lines }: BookingRow): Placed[] {
  return byPosition(lines).map((line) => asPlaced(salon, line))
}

function presentReassignment(salon: Salon, visit: Placed[], therapistIds: number[]): Reassignment {
  const takers = therapistIds.filter((id, position) => id !== visit[position]?.therapistId)
  const names = salon.therapists.filter(({ id }) => takers.includes(id)).map(({ name }) => name)
  return { names, therapistIds }
}

function ifAffected(
  salon: Salon,
  wholeDay: SalonDay,
  booking: BookingRow,
  locale: Locale,
): AffectedBooking[] {
  const [day, visit] = [withoutBooking(wholeDay, booking.id), asBooked(salon, booking)]
  const conflicts = standingConflicts(day, visit)
  if (conflicts.length === 0) return []
  const blocks = [day, ...day.therapists, ...day.equipment]
    .flatMap((holder) => holder.blocks)
    .filter(({ id }) => conflicts.some((conflict) => conflict.kind === 'block' && conflict.blockId === id))
  return [
    {
      ...presentBooking(booking, salon, locale),
      conflicts,
      blocked: blocks.map((block) => blockedParty(salon, block)),
      reassignments: reassignments(day, visit).map((ids) => presentReassignment(salon, visit, ids)),
    },
  ]
}

/** Reads the open bookings by salon day. */
async function readOpenBookings(
  db: Reader,
  rules: OpeningRules,
  { from, to, now }: AffectedSearch,
): Promise<Map<string, BookingRow[]>> {
  const zone = rules.timeZone
  // No visit lasts a day, which gives the index a lower bound.
  const earliest = Math.max(now.getTime() - DAY_MS, from ? toInstant(from, '00:00', zone) : 0)
  const rows = await db.booking.findMany({
    where: {
      status: IS_OPEN.listed,
      startsAt: { gte: new Date(earliest), lt: to ? new Date(toInstant(to, '24:00', zone)) : undefined },
      endsAt: { gt: now },
    },
    include: WITH_UNSORTED_LINES,
    orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
  })
  const byDate = new Map<string, BookingRow[]>()
  for (const row of rows) {
    const date = salonDateAt(rules, row.startsAt)
    byDate.set(date, [...(byDate.get(date) ?? []), row])
  }
  return byDate
}

/** Finds the open bookings that are in a conflict which staff have not accepted, earliest first. */
export async function findAffectedBookings(
  db: Reader,
  salon: Salon,
  search: AffectedSearch,
): Promise<AffectedBooking[]> {
  const byDate = await readOpenBookings(db, salonRules(salon), search)
  const dates = [...byDate.keys()]
  const [from, to] = [dates[0], dates.at(-1)]
  if (!from || !to) return []
  const schedule = await loadSchedule(db, salon, { from, to, now: search.now })

  const affected: AffectedBooking[] = []
  for await (const [date, bookings] of paced(byDate)) {
    const lines = bookings.flatMap((booking) => asBooked(salon, booking))
    const unaccepted = salonDays(schedule, lines, date, date)
      .flatMap((day) => bookings.flatMap((booking) => ifAffected(salon, day, booking, search.locale)))
      .filter(
        ({ id, conflicts }) => !conflicts.every((conflict) => isAccepted(salon, bookings, id, conflict)),
      )
    affected.push(...unaccepted)
  }
  return affected
}

/** The conflicts for which one booking is among the affected ones. */
export async function affectingConflicts(
  db: Reader,
  salon: Salon,
  { id, startsAt }: BookingRow,
  now: Date,
): Promise<StandingConflict[]> {
  const { timeZone, locale } = salon.settings
  const rules = salonRules(salon)
  const from = salonDateAt(rules, startsAt)
  const to = dateAt(spanOfDays(rules, from).end - 1, timeZone)
  const affected = await findAffectedBookings(db, salon, { from, to, now, locale })
  return affected.find((booking) => booking.id === id)?.conflicts ?? []
}
