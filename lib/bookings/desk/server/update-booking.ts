import { isDeepStrictEqual } from 'node:util'
import { affectingConflicts } from '@/lib/bookings/affected/server/find-affected-bookings'
import { conflictKeys } from '@/lib/bookings/core/server/accepted-conflicts'
import { type BookingDraft, isRestored } from '@/lib/bookings/core/server/commit/booking-draft'
import { commitBooking } from '@/lib/bookings/core/server/commit/commit-booking'
import { confirmOverbooking } from '@/lib/bookings/core/server/confirm-overbooking'
import { clientConflicts } from '@/lib/bookings/core/server/double-booked'
import { readBookingRow } from '@/lib/bookings/core/server/get-booking'
import type { LineTerms } from '@/lib/bookings/core/line-terms'
import { memberDiscount } from '@/lib/bookings/core/server/member-discount'
import { placeVisit, presentTherapists } from '@/lib/bookings/core/server/place-visit'
import { type BookingRow, bookingState, presentBooking } from '@/lib/bookings/core/server/present-booking'
import { linesWith } from '@/lib/bookings/core/server/resolve-visit'
import type { Actor } from '@/lib/platform/audit/server/record-change'
import type { Reader, Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { assertCurrent, fieldError } from '@/lib/platform/http/errors'
import type { Locale } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { distinct } from '@/lib/platform/lists/distinct'
import { dateAt } from '@/lib/platform/time/wall-clock'
import { assertEmail } from '@/lib/platform/validation/email'
import { loadSalon, type Salon } from '@/lib/salon/settings/server/load-salon'
import { requirePhone } from '@/lib/salon/settings/server/require-phone'
import { chosenTherapist } from '@/lib/salon/team/server/chosen-therapist'
import { FREED, holdsTime } from '@/lib/scheduling/booking-status'
import type { BookingUpdate, ChangedBooking } from '../schemas'
import { correctFirstRecord } from './correct-first-record'
import { undoOverbook } from './undo-overbook'

function isReassigned({ lines }: BookingRow, { therapistId, therapistIds }: BookingUpdate): boolean {
  const wanted = therapistIds ?? lines.map(() => therapistId)
  return wanted.some((id, position) => id !== undefined && id !== lines[position]?.therapistId)
}

/** For each line, who must take it: whoever the update names, else the therapist that the guest asked for. */
function requiredTherapists(
  salon: Salon,
  before: BookingRow,
  lines: LineTerms[],
  update: BookingUpdate,
): (number | undefined)[] {
  const { therapistId, therapistIds, hasChosenTherapist = before.hasChosenTherapist } = update
  if (therapistIds && therapistIds.length !== lines.length)
    throw fieldError('therapistIds', phrase('validation.invalid'))
  if (therapistIds) return therapistIds.map((id) => chosenTherapist(salon, id))
  if (therapistId !== undefined) return lines.map(() => chosenTherapist(salon, therapistId))
  return hasChosenTherapist ? presentTherapists(before, lines) : []
}

/** Refuses to confirm a request that no longer fits where it stands, until staff accept that. */
async function acceptStanding(
  tx: Transaction,
  salon: Salon,
  booking: BookingRow,
  { status, askFirst, overbook }: BookingUpdate,
  now: Date,
): Promise<BookingDraft> {
  if (!askFirst || booking.status !== 'pending' || status !== 'confirmed') return {}
  const standing = await affectingConflicts(tx, salon, booking, now)
  const conflicts = [...standing, ...(await clientConflicts(tx, booking))]
  if (conflicts.length === 0) return {}
  await confirmOverbooking(tx, salon, { conflicts, lines: booking.lines }, overbook)
  const accepted = (booking.acceptedConflicts as string[] | null) ?? []
  return { acceptedConflicts: distinct([...accepted, ...conflictKeys(salon, standing)]) }
}

/** Places the visit anew if the update moves or restores it, or changes its services or therapists. */
async function placeAnew(
  tx: Transaction,
  salon: Salon,
  booking: BookingRow,
  update: BookingUpdate,
  now: Date,
): Promise<BookingDraft | null> {
  const was = bookingState(booking, salon)
  const {
    date = was.date,
    time = was.time,
    serviceIds = was.serviceIds,
    status = was.status,
    overbook,
  } = update
  const isSameVisit = isDeepStrictEqual([date, time, serviceIds], [was.date, was.time, was.serviceIds])
  if (isSameVisit && !isRestored(booking, update) && !isReassigned(booking, update)) return null

  const lines = linesWith(salon, booking.lines, serviceIds)
  const requiredIds = requiredTherapists(salon, booking, lines, update)
  const wish = {
    date,
    time,
    lines,
    requiredIds,
    booking,
    overbook,
    isByStaff: true,
    staysCancelled: !holdsTime({ status }),
  }
  const visit = await placeVisit(tx, salon, wish, now)
  // The guest's choice of therapist lapses when staff hand the visit to a colleague.
  const isWishLost =
    visit.lines.some(({ therapistId }, position) => therapistId !== (requiredIds[position] ?? therapistId)) ||
    (update.hasChosenTherapist === undefined && isReassigned(booking, update))
  return { ...visit, ...(isWishLost && { hasChosenTherapist: false }) }
}

async function discountAfter(
  db: Reader,
  salon: Salon,
  before: BookingRow,
  { hasDiscount, date }: BookingUpdate,
): Promise<number | undefined> {
  if (!hasDiscount) return hasDiscount === false ? 0 : undefined
  const day = date ?? dateAt(before.startsAt, salon.settings.timeZone)
  const percent = before.discountPercent || (await memberDiscount(db, before.clientId, day))
  if (percent === 0) throw fieldError('hasDiscount', phrase('booking.noMember'))
  return percent
}

/** Changes what the update names, all of it or nothing. Whatever comes to hold a time is checked first. */
export function updateBooking(
  id: number,
  update: BookingUpdate,
  actor: Actor,
  locale: Locale,
): Promise<ChangedBooking> {
  const { name, email, phone, note, status, cancelReason, usesCourseVisit, hasChosenTherapist } = update
  return write(async (tx) => {
    const before = await readBookingRow(tx, id)
    assertCurrent(before, update.version)
    const salon = await loadSalon(tx)
    assertEmail(email, before.email)
    const draft = {
      ...{ name, email, note, status, cancelReason, usesCourseVisit, hasChosenTherapist },
      phone: phone && requirePhone(phone, salon.settings, { stored: before.phone }),
      discountPercent: await discountAfter(tx, salon, before, update),
      ...((await placeAnew(tx, salon, before, update, actor.now)) ??
        (await acceptStanding(tx, salon, before, update, actor.now))),
    }
    const mayLeaveItsPlace = holdsTime(before) && (draft.lines !== undefined || status === FREED)
    const staysAffected =
      mayLeaveItsPlace && (await affectingConflicts(tx, salon, before, actor.now)).length > 0
    await correctFirstRecord(tx, actor, before, draft)
    const after = await commitBooking(tx, { ...actor, locale }, before, draft)
    return {
      ...presentBooking(after, salon, locale),
      ...(mayLeaveItsPlace && (await undoOverbook(tx, salon, { before, after, staysAffected }, actor.now))),
    }
  })
}
