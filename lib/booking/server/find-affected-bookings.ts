import type { Reader } from '@/lib/db/types'
import type { Locale } from '@/lib/i18n/locales'
import type { Salon } from '@/lib/salon/server/load-salon'
import { fitVisit } from '@/lib/scheduling/fit-visit'
import { type SalonDay, salonDays } from '@/lib/scheduling/salon-day'
import { loadSchedule } from '@/lib/scheduling/server/load-schedule'
import type { Conflict, Treatment } from '@/lib/scheduling/types'
import { DAY_MS } from '@/lib/time/dates'
import { toInstant, toWallClock } from '@/lib/time/wall-clock'
import type { AffectedBooking, StandingConflict } from '../affected-schemas'
import { type BookingRow, presentBooking, WITH_UNSORTED_TREATMENTS } from './present-booking'
import { toTreatment } from './resolve-visit'
import { bookedTerms } from './visit-rows'

interface Search {
  /** Dates on the salon's wall clock, both included. Without them, all that is not yet over. */
  from?: string
  to?: string
  now: Date
  locale: Locale
}

/** Two bookings on one therapist are left out: only a deliberate overbooking leads to that. */
const STANDING_KINDS = new Set<Conflict['kind']>([
  'closed',
  'holiday',
  'no-therapist',
  'skill',
  'off-shift',
  'block',
  'equipment',
] satisfies StandingConflict['kind'][])

function isStanding(conflict: Conflict): conflict is StandingConflict {
  return STANDING_KINDS.has(conflict.kind)
}

function asBooked(salon: Salon, row: BookingRow['treatments'][number]): Treatment {
  return toTreatment(salon, bookedTerms(row), row.therapistId)
}

function conflictsOf(salon: Salon, day: SalonDay, booking: BookingRow): StandingConflict[] {
  const equipment = day.equipment.map((each) => ({
    ...each,
    claims: each.claims.filter(({ bookingId }) => bookingId !== booking.id),
  }))
  const conflicts = booking.treatments.flatMap((row) =>
    fitVisit({ ...day, equipment }, [asBooked(salon, row)], row.startsAt.getTime()).flatMap((fit) => [
      ...fit.conflicts,
      ...(fit.candidates.find((her) => her.day.therapist.id === row.therapistId)?.conflicts ?? []),
    ]),
  )
  return [...new Map(conflicts.filter(isStanding).map((each) => [JSON.stringify(each), each])).values()]
}

async function readOpenBookings(
  db: Reader,
  zone: string,
  { from, to, now }: Search,
): Promise<Map<string, BookingRow[]>> {
  // No visit lasts a day, which gives the index a lower bound.
  const earliest = Math.max(now.getTime() - DAY_MS, from ? toInstant(from, '00:00', zone) : 0)
  const rows = await db.booking.findMany({
    where: {
      status: { in: ['pending', 'confirmed'] },
      startsAt: { gte: new Date(earliest), lt: to ? new Date(toInstant(to, '24:00', zone)) : undefined },
      endsAt: { gt: now },
    },
    include: WITH_UNSORTED_TREATMENTS,
    orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
  })
  const byDate = new Map<string, BookingRow[]>()
  for (const row of rows) {
    const { date } = toWallClock(row.startsAt.getTime(), zone)
    byDate.set(date, [...(byDate.get(date) ?? []), row])
  }
  return byDate
}

/** The pending and confirmed bookings that no longer fit where they stand, with their own therapists. Earliest first. */
export async function findAffectedBookings(
  db: Reader,
  salon: Salon,
  search: Search,
): Promise<AffectedBooking[]> {
  const byDate = await readOpenBookings(db, salon.settings.timeZone, search)
  const dates = [...byDate.keys()]
  const [from, to] = [dates[0], dates.at(-1)]
  if (!from || !to) return []
  const schedule = await loadSchedule(db, salon, { from, to, now: search.now })

  return [...byDate].flatMap(([date, bookings]) => {
    const treatments = bookings.flatMap((booking) => booking.treatments.map((row) => asBooked(salon, row)))
    return salonDays(schedule, treatments, date, date).flatMap((day) =>
      bookings.flatMap((booking) => {
        const conflicts = conflictsOf(salon, day, booking)
        return conflicts.length > 0 ? [{ ...presentBooking(booking, salon, search.locale), conflicts }] : []
      }),
    )
  })
}
