import { type BookingRow, byPosition, WITH_UNSORTED_LINES } from '@/lib/bookings/core/server/present-booking'
import { asPlaced } from '@/lib/bookings/core/server/resolve-visit'
import { read } from '@/lib/platform/db/read'
import type { Locale } from '@/lib/platform/i18n/locales'
import { DAY_MS, MINUTE_MS } from '@/lib/platform/time/dates'
import { toInstant, type WallClock } from '@/lib/platform/time/wall-clock'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { HOLDS_TIME } from '@/lib/scheduling/booking-status'
import { overlaps } from '@/lib/scheduling/intervals'
import { visitMinutes } from '@/lib/scheduling/lengths'
import { makeRoom, type MovableVisit } from '@/lib/scheduling/make-room'
import { MAX_SHIFT_MINUTES } from '@/lib/scheduling/room/rearrange'
import type { LineToPlan, Schedule } from '@/lib/scheduling/types'
import type { RoomReply } from '../schemas'
import { isMovable } from './movable'
import { placeOf, presentChange } from './present-proposal'

interface Need {
  visit: LineToPlan[]
  /** The times that would do, the best first. They lie within one day. */
  wishes: WallClock[]
  clientId?: number | null
  /** The booking that needs the room, if it is being moved. */
  bookingId?: number
  declinedIds?: number[]
}

/** The bookings that hold time within a day of these instants, which takes in all of their salon days. */
async function readAround(instants: number[]): Promise<BookingRow[]> {
  const startsAt = {
    gt: new Date(Math.min(...instants) - DAY_MS),
    lt: new Date(Math.max(...instants) + DAY_MS),
  }
  const rows = await read.booking.findMany({
    where: { startsAt, status: HOLDS_TIME.negated },
    include: WITH_UNSORTED_LINES,
  })
  return rows.map((row) => ({ ...row, lines: byPosition(row.lines) })).sort((a, b) => a.id - b.id)
}

/** Whether a shift could take a guest into another visit of her own. */
function adjoinsOwnVisit({ id, clientId, startsAt, endsAt }: BookingRow, all: BookingRow[]): boolean {
  const margin = MAX_SHIFT_MINUTES * MINUTE_MS
  const reach = { start: Number(startsAt) - margin, end: Number(endsAt) + margin }
  const hers = all.filter((other) => clientId && other.clientId === clientId && other.id !== id)
  return hers.some((other) => overlaps(reach, { start: Number(other.startsAt), end: Number(other.endsAt) }))
}

function toMovable(salon: Salon, { id, startsAt, lines, isFlexible }: BookingRow): MovableVisit {
  return {
    bookingId: id,
    start: Number(startsAt),
    lines: lines.map((line) => asPlaced(salon, line)),
    isFlexible,
  }
}

/** The smallest change that fits a visit at one of the wished times. */
export async function findRoom(
  salon: Salon,
  schedule: Schedule,
  { visit, wishes, clientId, bookingId, declinedIds = [] }: Need,
  locale: Locale,
): Promise<RoomReply> {
  const instantOf = ({ date, time }: WallClock): number => toInstant(date, time, schedule.timeZone)
  const others = (await readAround(wishes.map(instantOf))).filter(({ id }) => id !== bookingId)
  const movable = others.filter((booking) => isMovable(booking, new Date(schedule.now)))
  const askable = movable.filter(
    (booking) =>
      (booking.phone ?? booking.email) &&
      !declinedIds.includes(booking.id) &&
      !(clientId && booking.clientId === clientId) &&
      !adjoinsOwnVisit(booking, others),
  )
  const askableIds = new Set(askable.map(({ id }) => id))
  const visits = movable.map((booking) => toMovable(salon, booking))
  const found = makeRoom(schedule, visits, visit, wishes, { mayShift: (id) => askableIds.has(id) })
  if (!found?.changes.length) return { proposal: null, isFree: found !== null }

  const changes = movable.flatMap((booking) => {
    const change = found.changes.find((each) => each.bookingId === booking.id)
    return change ? presentChange(salon, booking, change, locale) : []
  })
  const proposal = {
    ...placeOf(salon, instantOf(found), visitMinutes(visit), found.therapistIds),
    therapistIds: found.therapistIds,
    // The shift comes first, since it is the one that needs a guest's word.
    changes: (await Promise.all(changes)).sort((a, b) => Math.abs(b.shiftMinutes) - Math.abs(a.shiftMinutes)),
  }
  return { proposal, isFree: false }
}
