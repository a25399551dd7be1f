import { affectingConflicts } from '@/lib/bookings/affected/server/find-affected-bookings'
import type { BookingDraft } from '@/lib/bookings/core/server/commit/booking-draft'
import { commitTogether } from '@/lib/bookings/core/server/commit/commit-together'
import { readBookingRow } from '@/lib/bookings/core/server/get-booking'
import { placeVisit } from '@/lib/bookings/core/server/place-visit'
import type { BookingRow } from '@/lib/bookings/core/server/present-booking'
import { undoOverbook } from '@/lib/bookings/desk/server/undo-overbook'
import type { Actor } from '@/lib/platform/audit/server/record-change'
import type { Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { AppError, assertCurrent, fieldError, found, isAppError } from '@/lib/platform/http/errors'
import { formatDate } from '@/lib/platform/i18n/format'
import type { Locale } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { distinct } from '@/lib/platform/lists/distinct'
import { addDays, daysBetween } from '@/lib/platform/time/dates'
import { toWallClock, type WallClock } from '@/lib/platform/time/wall-clock'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { chosenTherapist } from '@/lib/salon/team/server/chosen-therapist'
import { isOpen } from '@/lib/scheduling/booking-status'
import type { Conflict } from '@/lib/scheduling/types'
import type { ChangedFollowing, FollowingChange, Series, SeriesUndo } from '../schemas'
import { getSeries, readSeries } from './read-series'

/** What one visit is to become. Without a `place` it stays where it is. */
interface Step {
  before: BookingRow
  draft: BookingDraft
  place?: WallClock & { requiredIds: (number | undefined)[]; overbook?: string }
}

/** Whether only visits are in the way that would have left, had they not been refused themselves. */
function isHeldUpBy(error: AppError, refusedIds: number[]): boolean {
  const conflicts = (error.options.details?.conflicts ?? []) as Conflict[]
  const isOfRefused = (conflict: Conflict): boolean =>
    ('bookingId' in conflict
      ? [conflict.bookingId]
      : 'bookingIds' in conflict
        ? conflict.bookingIds
        : []
    ).some((id) => refusedIds.includes(id))
  return conflicts.length > 0 && conflicts.every(isOfRefused)
}

/** Takes all these steps in their order or none, and gives the way back. A refusal names each day that is not free. */
async function takeSteps(
  tx: Transaction,
  actor: Actor,
  steps: Step[],
  locale: Locale,
): Promise<ChangedFollowing['undo']> {
  const salon = await loadSalon(tx)
  const visits: ChangedFollowing['undo']['visits'] = []
  await commitTogether(tx, { ...actor, locale }, async (commit) => {
    const refusedIds: number[] = []
    const dates: string[] = []
    for (const { before, draft, place } of steps) {
      const wish = place && { ...place, lines: before.lines, booking: before, isByStaff: true }
      const staysAffected =
        isOpen(before) && (await affectingConflicts(tx, salon, before, actor.now)).length > 0
      try {
        const after = await commit(before, {
          ...draft,
          ...(wish && (await placeVisit(tx, salon, wish, actor.now))),
        })
        // Undo goes backwards, so it meets each visit's neighbours as they stand at this moment.
        visits.unshift({
          id: after.id,
          version: after.version,
          status: before.status === 'pending' ? 'pending' : 'confirmed',
          ...toWallClock(before.startsAt.getTime(), salon.settings.timeZone),
          therapistIds: before.lines.map(({ therapistId }) => therapistId),
          hasChosenTherapist: before.hasChosenTherapist,
          overbook: (await undoOverbook(tx, salon, { before, after, staysAffected }, actor.now)).undoOverbook,
        })
      } catch (error) {
        if (!place || !isAppError(error) || error.code !== 'time_not_free') throw error
        if (!isHeldUpBy(error, refusedIds)) dates.push(place.date)
        refusedIds.push(before.id)
      }
    }
    if (dates.length === 0) return
    const named = new Intl.ListFormat(locale).format(
      dates.sort().map((date) => formatDate(date, locale, 'medium')),
    )
    throw new AppError('time_not_free', {
      message: phrase('repeats.errors.notFree', { dates: named }),
      details: { dates },
    })
  })
  return { visits }
}

/** Moves or cancels a visit and the open visits that follow it in its series, all or none. */
export function changeFollowing(
  id: number,
  change: FollowingChange,
  actor: Actor,
  locale: Locale,
): Promise<ChangedFollowing> {
  const { status, date, time, therapistIds } = change
  return write(async (tx) => {
    const salon = await loadSalon(tx)
    const booking = await readBookingRow(tx, id)
    assertCurrent(booking, change.version)
    const isMove = Boolean(date ?? time ?? change.therapistId ?? therapistIds)
    if (isMove === (status !== undefined)) throw fieldError('status', phrase('repeats.errors.moveOrCancel'))
    if (therapistIds && therapistIds.length !== booking.lines.length)
      throw fieldError('therapistIds', phrase('validation.invalid'))
    const following = (await readSeries(tx, booking)).filter(
      (each) => isOpen(each) && each.startsAt >= booking.startsAt,
    )
    if (!following.some((each) => each.id === id))
      throw new AppError('conflict', { message: phrase('repeats.errors.notInSeries') })

    const startOf = (row: BookingRow): WallClock =>
      toWallClock(row.startsAt.getTime(), salon.settings.timeZone)
    const own = startOf(booking)
    const days = date ? daysBetween(own.date, date) : 0
    const newTime = time === own.time ? undefined : time
    const therapistId = chosenTherapist(salon, change.therapistId)
    const namedFor = (line: BookingRow['lines'][number]): number | undefined => {
      const isOwn = line.bookingId === id
      const position = booking.lines.findIndex((own) =>
        isOwn ? own.id === line.id : own.serviceId === line.serviceId,
      )
      const named = therapistIds?.[position]
      const isNew = named !== booking.lines[position]?.therapistId
      return (isNew ? chosenTherapist(salon, named) : isOwn ? named : undefined) ?? therapistId
    }
    const stepOf = (before: BookingRow): Step => {
      if (status) return { before, draft: { status } }
      const was = startOf(before)
      // The guest's choice of therapist lapses when staff hand the visit to a colleague.
      const isHandedOver = before.lines.some(
        (line) => line.therapistId !== (namedFor(line) ?? line.therapistId),
      )
      const { hasChosenTherapist = before.hasChosenTherapist && !isHandedOver } = change
      const requiredIds = before.lines.map(
        (line) => namedFor(line) ?? (hasChosenTherapist ? line.therapistId : undefined),
      )
      return {
        before,
        draft: { hasChosenTherapist },
        place: { date: addDays(was.date, days), time: newTime ?? was.time, requiredIds },
      }
    }
    // When the visits move later, the last goes first, so that none runs into one that has yet to leave.
    const undo = await takeSteps(
      tx,
      actor,
      (days > 0 ? following.toReversed() : following).map(stepOf),
      locale,
    )
    return { count: following.length, undo }
  })
}

/** Takes back what `changeFollowing` did, unless a visit has changed since or its former time is taken. */
export function undoFollowing(
  id: number,
  { visits }: SeriesUndo,
  actor: Actor,
  locale: Locale,
): Promise<Series> {
  return write(async (tx) => {
    const seriesId = found((await readBookingRow(tx, id)).seriesId)
    const ids = visits.map((visit) => visit.id)
    if (distinct(ids).length < ids.length) throw fieldError('visits', phrase('validation.invalid'))
    const steps: Step[] = []
    for (const { id, version, status, hasChosenTherapist, therapistIds, ...place } of visits) {
      const before = await readBookingRow(tx, id)
      assertCurrent(before, version)
      if (before.seriesId !== seriesId || therapistIds.length !== before.lines.length) {
        throw fieldError('visits', phrase('validation.invalid'))
      }
      steps.push({
        before,
        draft: { status, hasChosenTherapist },
        place: { ...place, requiredIds: therapistIds },
      })
    }
    await takeSteps(tx, actor, steps, locale)
    return getSeries(id, tx)
  })
}
