import { isDeepStrictEqual } from 'node:util'
import type { LineTerms } from '@/lib/bookings/core/line-terms'
import { type BookingDraft, isRestored } from '@/lib/bookings/core/server/commit/booking-draft'
import { isReopened, isUnderWay } from '@/lib/bookings/core/server/commit/end-early'
import { placeVisit, planWish } from '@/lib/bookings/core/server/place-visit'
import type { BookingRow } from '@/lib/bookings/core/server/present-booking'
import type { Transaction } from '@/lib/platform/db/types'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { toInstant, toWallClock } from '@/lib/platform/time/wall-clock'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { bookedMinutes, visitMinutes } from '@/lib/scheduling/lengths'
import { holdsTime } from '@/lib/scheduling/booking-status'
import type { Conflict } from '@/lib/scheduling/types'
import type { BookingUpdate } from '../schemas'
import type { WantedVisit } from './wanted-visit'

function layoutOf(lines: LineTerms[]): unknown[] {
  return lines.map(({ serviceId, duration, cleanupMinutes, joinsPrevious }) => [
    serviceId,
    duration,
    cleanupMinutes,
    joinsPrevious,
  ])
}

/** The conflicts that a booking is in where it stands, in the time that it still holds. */
export async function presentConflicts(
  tx: Transaction,
  salon: Salon,
  booking: BookingRow,
  now: Date,
): Promise<Conflict[]> {
  const lines = booking.lines
    .map((line) => ({ ...line, duration: line.endedAfter ?? line.duration }))
    .filter(({ duration }) => duration > 0)
  if (lines.length === 0) return []
  const standing = {
    ...toWallClock(booking.startsAt.getTime(), salon.settings.timeZone),
    lines,
    requiredIds: lines.map(({ therapistId }) => therapistId),
    booking,
    isByStaff: true,
  }
  return (await planWish(tx, salon, standing, now)).plan.conflicts
}

/**
 * Gives the wanted lines their places. Only a visit that comes to hold other time is checked, and one that is
 * shortened or reopened is not asked about the conflicts that it has already.
 */
export async function placeAnew(
  tx: Transaction,
  salon: Salon,
  booking: BookingRow,
  wanted: WantedVisit,
  update: BookingUpdate,
  now: Date,
): Promise<BookingDraft & { isInPlace: boolean }> {
  const { date, time, lines, requiredIds, isReassigned } = wanted
  const { status = booking.status, overbook } = update
  const { timeZone } = salon.settings
  const hasSameStart = isDeepStrictEqual({ date, time }, toWallClock(booking.startsAt.getTime(), timeZone))
  const presentIds = booking.lines.map(({ therapistId }) => therapistId)
  const isInPlace =
    hasSameStart &&
    !isReassigned &&
    isDeepStrictEqual(layoutOf(lines), layoutOf(booking.lines)) &&
    requiredIds.every((id, position) => id === undefined || id === presentIds[position])
  const reopens = isReopened(booking, status)
  if (isInPlace && !isRestored(booking, update) && !reopens) {
    const placed = booking.lines.map(({ therapistId, startsAt }, position) => ({
      ...(lines[position] as LineTerms),
      therapistId,
      startsAt,
    }))
    const isEdited = !isDeepStrictEqual(placed, booking.lines)
    return { isInPlace, ...(isEdited && { lines: placed, keepsAccepted: true }) }
  }

  const start = toInstant(date, time, timeZone)
  const minutes = visitMinutes(lines)
  const isShortened =
    holdsTime(booking) &&
    minutes < bookedMinutes(booking) &&
    start >= booking.startsAt.getTime() &&
    start + minutes * MINUTE_MS <= booking.endsAt.getTime()
  const keepsAccepted = isShortened || (reopens && isInPlace)
  // The sheet that completes a visit records what has happened, which no conflict can prevent any more.
  const isOver = status === 'completed' && hasSameStart && isUnderWay(booking, now)
  const wish = {
    ...{ date, time, lines, booking, overbook },
    requiredIds: reopens && isInPlace ? presentIds : requiredIds,
    isByStaff: true,
    isUnchecked: !holdsTime({ status }) || isOver,
    known: keepsAccepted ? await presentConflicts(tx, salon, booking, now) : [],
  }
  const visit = await placeVisit(tx, salon, wish, now)
  // The guest's choice of therapist lapses when staff hand the visit to a colleague.
  const isWishLost =
    visit.lines.some(({ therapistId }, position) => therapistId !== (requiredIds[position] ?? therapistId)) ||
    (update.hasChosenTherapist === undefined && isReassigned)
  return {
    ...visit,
    isInPlace: false,
    ...(keepsAccepted && { keepsAccepted }),
    ...(isWishLost && { hasChosenTherapist: false }),
  }
}
