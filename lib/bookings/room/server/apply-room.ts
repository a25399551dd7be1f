import { readBookingRow } from '@/lib/bookings/core/server/get-booking'
import { type BookingRow, presentBooking, WITH_LINES } from '@/lib/bookings/core/server/present-booking'
import { enterBooking } from '@/lib/bookings/desk/server/create-desk-booking'
import { openEntryIds } from '@/lib/bookings/waiting-list/server/close-entries'
import type { Actor } from '@/lib/platform/audit/server/record-change'
import type { Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { AppError, assertCurrent, fieldError } from '@/lib/platform/http/errors'
import type { Locale } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { toInstant } from '@/lib/platform/time/wall-clock'
import { loadSalon, type Salon } from '@/lib/salon/settings/server/load-salon'
import { isOpen } from '@/lib/scheduling/booking-status'
import { claimMinutes } from '@/lib/scheduling/lengths'
import type { Change, MadeRoom, RoomBooking, RoomMove } from '../schemas'
import { isMovable } from './movable'
import { refuseAsStale, relocate, type Relocation } from './relocate'
import { roomUndoToken, standingOf } from './undo-room'

const asStale = refuseAsStale(phrase('room.errors.stale'))

/** Lays a booking's lines end to end from a start, each with its therapist. */
function laidOut(
  salon: Salon,
  { lines }: BookingRow,
  start: number,
  therapistIds: number[],
): Relocation['lines'] {
  const isOnTeam = (id: number): boolean => salon.therapists.some((her) => her.id === id)
  if (therapistIds.length !== lines.length || !therapistIds.every(isOnTeam)) throw new AppError('stale')
  return therapistIds.map((therapistId, position) => ({
    therapistId,
    start: start + lines.slice(0, position).reduce((sum, line) => sum + claimMinutes(line), 0) * MINUTE_MS,
  }))
}

/** Checks a proposal's changes against the bookings as they are now, and gives the way there and the way back. */
async function checkChanges(
  tx: Transaction,
  salon: Salon,
  changes: Change[],
  now: Date,
): Promise<{ there: Relocation[]; back: Relocation[]; until: number }> {
  const there: Relocation[] = []
  const back: Relocation[] = []
  let until = Infinity
  for (const { bookingId, version, shiftMinutes, therapistIds } of changes) {
    const booking = await tx.booking.findUnique({ where: { id: bookingId, version }, include: WITH_LINES })
    if (!booking || !isMovable(booking, now)) throw new AppError('stale')
    const start = Number(booking.startsAt) + shiftMinutes * MINUTE_MS
    if (start <= Number(now)) throw new AppError('stale')
    until = Math.min(until, start, Number(booking.startsAt))
    const standing = await standingOf(tx, salon, booking, now)
    // A visit that keeps its time may keep the conflicts that it has, as in a line that stays with its therapist.
    const keepsAccepted = shiftMinutes === 0
    const lines = laidOut(salon, booking, start, therapistIds)
    there.push({ bookingId, lines, known: keepsAccepted ? standing.known : [], draft: { keepsAccepted } })
    back.push(standing)
  }
  return { there, back, until }
}

/** Applies a proposal and enters the booking that it makes room for, all of it or nothing. */
export function bookWithRoom(request: RoomBooking, actor: Actor, locale: Locale): Promise<MadeRoom> {
  return write(async (tx) => {
    const salon = await loadSalon(tx)
    const { there, back, until } = await checkChanges(tx, salon, request.changes, actor.now)
    const waitingIds = await openEntryIds(tx)
    if (request.entryId && !waitingIds.includes(request.entryId)) throw new AppError('stale')
    await relocate(tx, salon, { ...actor, locale }, there)
    const booking = await enterBooking(tx, salon, request, actor, request.therapistIds)
    const stillWaiting = new Set(await openEntryIds(tx))
    const created = { bookingId: booking.id, entryIds: waitingIds.filter((id) => !stillWaiting.has(id)) }
    const undo = await roomUndoToken(tx, { relocations: back, until, created })
    return { booking: presentBooking(booking, salon, locale), undo }
  }).catch(asStale)
}

/** Applies a proposal and moves a booking into the room that it makes, all of it or nothing. */
export function moveWithRoom(request: RoomMove, actor: Actor, locale: Locale): Promise<MadeRoom> {
  const { bookingId, date, time, therapistIds, changes } = request
  return write(async (tx) => {
    if (changes.some((change) => change.bookingId === bookingId))
      throw fieldError('changes', phrase('validation.invalid'))
    const salon = await loadSalon(tx)
    const before = await readBookingRow(tx, bookingId)
    assertCurrent(before, request.version)
    if (!isOpen(before)) throw new AppError('stale')
    const { there, back, until } = await checkChanges(tx, salon, changes, actor.now)
    back.push(await standingOf(tx, salon, before, actor.now))

    const lines = laidOut(salon, before, toInstant(date, time, salon.settings.timeZone), therapistIds)
    const keepsTherapists = before.lines.every(
      (line, position) => line.therapistId === therapistIds[position],
    )
    const { hasChosenTherapist = before.hasChosenTherapist && keepsTherapists } = request
    there.push({ bookingId, lines, known: [], draft: { hasChosenTherapist } })
    await relocate(tx, salon, { ...actor, locale }, there)
    const booking = presentBooking(await readBookingRow(tx, bookingId), salon, locale)
    return { booking, undo: await roomUndoToken(tx, { relocations: back, until }) }
  }).catch(asStale)
}
