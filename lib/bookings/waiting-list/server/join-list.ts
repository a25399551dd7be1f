import { isDeepStrictEqual } from 'node:util'
import { PARTS_OF_DAY } from '@/lib/bookings/core/day-parts'
import { termsOf } from '@/lib/bookings/core/server/line-terms'
import { bookableService, toLineToPlan } from '@/lib/bookings/core/server/resolve-visit'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import type { Rows, Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { appendEvent } from '@/lib/platform/events/server/append-event'
import { AppError, fieldError } from '@/lib/platform/http/errors'
import { assertWithinLimits, spendUse } from '@/lib/platform/http/server/throttle'
import type { Locale } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { hashToken } from '@/lib/platform/runtime/tokens'
import { fold } from '@/lib/platform/text/fold'
import { addDays, HOUR_MS } from '@/lib/platform/time/dates'
import { loadSalon, type Salon } from '@/lib/salon/settings/server/load-salon'
import { requirePhone } from '@/lib/salon/settings/server/require-phone'
import { chosenTherapist } from '@/lib/salon/team/server/chosen-therapist'
import { MAX_ENTRIES_PER_CONTACT, MAX_WAITING_DAYS, MAX_WAITING_ENTRIES } from '../constants'
import { timeFinder, type TimeFinder, timeKey } from '../fitting-times'
import type { Joined, WaitingRequest } from '../schemas'
import type { Waiter, Wish } from '../types'
import { isMailed, scheduleFor, stillWaiting, todayIn, toWaiter } from './read-entries'
import { waitingUrl } from './waiting-link'

const ENTRIES_PER_ADDRESS_AND_HOUR = 10

interface Asker extends Actor {
  locale: Locale
  /** The guest's network address, for the rate limit. Staff have none and are not limited. */
  address?: string
  idempotencyKey?: string | null
}

type WishColumns = Pick<Waiter, 'dates' | 'dayParts' | 'freeWhenAsked'> & { lastDate: string }

/** Checks the wished dates, and drops a day that ended while the guest was typing. */
function wishedDates(salon: Salon, asked: string[], now: Date): string[] {
  const today = todayIn(salon, now)
  const { horizonDays } = salon.settings
  const dates = asked.filter((date) => date >= today)
  if (dates.length === 0) throw fieldError('dates', phrase('waiting.errors.noDays'))
  if (dates.some((date) => date > addDays(today, horizonDays))) {
    throw fieldError('dates', phrase('waiting.errors.tooFar'))
  }
  return [...new Set(dates)].sort()
}

/** Merges a wish with the guest's earlier one. Times that have come free for the old wish can still be offered. */
function wishColumns(wish: Wish, old: Waiter | undefined, find: TimeFinder): WishColumns {
  const wishes = old ? [old, wish] : [wish]
  const dates = [...new Set(wishes.flatMap((each) => each.dates))].sort()
  if (dates.length > MAX_WAITING_DAYS) {
    throw fieldError('dates', phrase('validation.tooManyDays', { limit: MAX_WAITING_DAYS }))
  }
  const isAnyTime = wishes.some((each) => each.dayParts.length === 0)
  const dayParts = PARTS_OF_DAY.filter(
    (part) => !isAnyTime && wishes.some((each) => each.dayParts.includes(part)),
  )
  const suitedBefore = new Set(old && find(old).map(timeKey))
  const passedOver = find(wish)
    .map(timeKey)
    .filter((key) => !suitedBefore.has(key))
  const freeWhenAsked = [...new Set([...(old?.freeWhenAsked ?? []), ...passedOver])]
  return { dates, dayParts, freeWhenAsked, lastDate: dates.at(-1) ?? '' }
}

async function assertRoom(tx: Transaction, salon: Salon, own: Rows.WaitingEntry[], now: Date): Promise<void> {
  if (own.length >= MAX_ENTRIES_PER_CONTACT) {
    throw new AppError('conflict', { message: phrase('waiting.errors.tooManyEntries') })
  }
  if ((await tx.waitingEntry.count({ where: stillWaiting(salon, now) })) >= MAX_WAITING_ENTRIES) {
    throw new AppError('conflict', { message: phrase('waiting.errors.full') })
  }
}

/** Puts a guest at the end of the waiting list, unless she is on it for this visit already. */
export async function joinList(request: WaitingRequest, asker: Asker): Promise<Joined> {
  const { now, address, locale } = asker
  const { name, email = null, serviceIds, dayParts } = request
  const salon = await loadSalon()
  const phone = requirePhone(request.phone, salon.settings)
  const therapistId = chosenTherapist(salon, request.therapistId)
  const services = serviceIds.map((id) => bookableService(salon, id, 'serviceIds'))
  const visit = services.map((service) => toLineToPlan(salon, termsOf(service), therapistId))
  const wish = { visit, dates: wishedDates(salon, request.dates, now), dayParts }
  const identity = { foldedName: fold(name), email, phone, serviceIds, therapistId: therapistId ?? null }
  const key = asker.idempotencyKey ? hashToken(asker.idempotencyKey) : null
  const limits = address
    ? [{ subject: `waiting ${address}`, max: ENTRIES_PER_ADDRESS_AND_HOUR, windowMs: HOUR_MS }]
    : []

  await assertWithinLimits(limits, now)
  const find = timeFinder(await scheduleFor(salon, [wish], now), { staff: true })
  // The finder caches its results, so this call does the engine's work before the lock is taken.
  const fresh = wishColumns(wish, undefined, find)

  return write(async (tx) => {
    await spendUse(tx, limits, now)
    const own = await tx.waitingEntry.findMany({
      where: { ...stillWaiting(salon, now), OR: [{ phone }, ...(email ? [{ email }] : [])] },
    })
    const first = own.find((entry) => isDeepStrictEqual(entry, { ...entry, ...identity }))
    if (first) {
      const data = { ...wishColumns(wish, toWaiter(salon, first, now), find), version: { increment: 1 } }
      await tx.waitingEntry.update({ where: { id: first.id }, data })
      // Anyone can type her details, so only the key shows that the same browser asks again.
      const isHers = key !== null && key === first.key
      return { success: true, isMailed: isMailed(first), ...(isHers && { waitingUrl: waitingUrl(first) }) }
    }

    await assertRoom(tx, salon, own, now)
    const entry = await tx.waitingEntry.create({
      data: { ...identity, ...fresh, name, locale, key, offers: [], createdAt: now },
    })
    await recordChange(tx, asker, { entity: 'waitingEntry', entityId: entry.id, action: 'created' })
    await appendEvent(tx, asker, { type: 'waiting.joined', entryId: entry.id })
    return { success: true, isMailed: isMailed(entry), waitingUrl: waitingUrl(entry) }
  })
}
