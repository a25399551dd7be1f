import type { PartOfDay } from '@/lib/bookings/core/day-parts'
import { newVisit } from '@/lib/bookings/core/arrange-visit'
import type { LineTerms } from '@/lib/bookings/core/line-terms'
import { toLineToPlan } from '@/lib/bookings/core/server/resolve-visit'
import { inPages } from '@/lib/platform/db/in-pages'
import { read } from '@/lib/platform/db/read'
import type { Prisma, Reader, Rows } from '@/lib/platform/db/types'
import { inLanguage, type Locale, type Localized } from '@/lib/platform/i18n/locales'
import { toInstant, type WallClock } from '@/lib/platform/time/wall-clock'
import { priceList, publicCatalog } from '@/lib/salon/catalog/server/public-catalog'
import { loadSchedule } from '@/lib/salon/schedule/server/load-schedule'
import { salonRules } from '@/lib/salon/schedule/server/salon-rules'
import type { Salon, ServiceRow, TherapistRow } from '@/lib/salon/settings/server/load-salon'
import { stillPerforms } from '@/lib/salon/team/server/chosen-therapist'
import { toDayTime } from '@/lib/scheduling/day-hours'
import { salonDateAt } from '@/lib/scheduling/salon-dates'
import type { Schedule } from '@/lib/scheduling/types'
import type { ShownWish } from '../schemas'
import { readStretches, stretchKeys } from '../stretches'
import type { Offer, Waiter, Wish } from '../types'

export function salonDateOf(salon: Salon, start: WallClock): string {
  return toDayTime(salonRules(salon), start).date
}

/** The salon day of an instant. A guest who waits for Tuesday waits until its evening is over. */
export function todayIn(salon: Salon, now: Date): string {
  return salonDateAt(salonRules(salon), now)
}

export function stillWaiting(salon: Salon, now: Date): Prisma.WaitingEntryWhereInput {
  return { closedAt: null, lastDate: { gte: todayIn(salon, now) } }
}

/** An entry can hold hundreds of stretches that its guest passed over. */
const PAGE_SIZE = 10

/** Reads entries in order of asking. */
export async function readEntries(
  db: Reader,
  filter: Prisma.WaitingEntryWhereInput,
): Promise<Rows.WaitingEntry[]> {
  const entries: Rows.WaitingEntry[] = []
  const pages = inPages(PAGE_SIZE, (page) =>
    db.waitingEntry.findMany({ ...page, where: { ...filter, ...page.where } }),
  )
  for await (const page of pages) entries.push(...page)
  return entries
}

export function offersOf(entry: Rows.WaitingEntry): Offer[] {
  return entry.offers as unknown as Offer[]
}

function servicesOf(salon: Salon, entry: Rows.WaitingEntry): ServiceRow[] {
  return (entry.serviceIds as number[]).flatMap((id) => salon.services.find((one) => one.id === id) ?? [])
}

export function linesOf(salon: Salon, entry: Rows.WaitingEntry): LineTerms[] {
  return newVisit(priceList(salon), entry.serviceIds as number[])
}

/** The therapist that a waiting guest asked for. Once that one cannot give her the visit, any will do. */
export function therapistOf(salon: Salon, entry: Rows.WaitingEntry): TherapistRow | undefined {
  const her = salon.therapists.find(({ id }) => id === entry.therapistId)
  const serviceIds = entry.serviceIds as number[]
  const startsAt = new Date(
    toInstant((entry.dates as string[])[0] ?? entry.lastDate, '00:00', salon.settings.timeZone),
  )
  return her &&
    serviceIds.every((serviceId) => stillPerforms(salon, { therapistId: her.id, serviceId, startsAt }))
    ? her
    : undefined
}

export function presentWish(salon: Salon, entry: Rows.WaitingEntry, locale: Locale, now: Date): ShownWish {
  const today = todayIn(salon, now)
  return {
    serviceNames: servicesOf(salon, entry).map(({ name }) => inLanguage(name as Localized, locale)),
    therapistName: therapistOf(salon, entry)?.name ?? null,
    dates: (entry.dates as string[]).filter((date) => date >= today),
    dayParts: entry.dayParts as PartOfDay[],
  }
}

/** Turns a stored entry into a waiter. No day suits her while one of her services is not on offer. */
export function toWaiter(salon: Salon, entry: Rows.WaitingEntry, now: Date): Waiter {
  const offered = publicCatalog(salon).services
  const isOnOffer = (entry.serviceIds as number[]).every((id) => offered.some((one) => one.id === id))
  const today = todayIn(salon, now)
  const therapistId = therapistOf(salon, entry)?.id
  const asStretches = (keys: string[]): string[] =>
    stretchKeys(readStretches(keys, salon.settings.gridMinutes - 1))
  return {
    id: entry.id,
    recipient: entry.email ?? entry.phone,
    visit: linesOf(salon, entry).map((line) => toLineToPlan(salon, line, therapistId)),
    dates: (entry.dates as string[]).filter((date) => isOnOffer && date >= today),
    dayParts: entry.dayParts as PartOfDay[],
    freeWhenAsked: asStretches(entry.freeWhenAsked as string[]),
    offers: offersOf(entry).map((offer) => ({ ...offer, timeKeys: asStretches(offer.timeKeys) })),
  }
}

/** Loads the schedule in one read for all the days that these wishes name. */
export function scheduleFor(salon: Salon, wishes: Wish[], now: Date): Promise<Schedule> {
  const dates = [...new Set(wishes.flatMap((wish) => wish.dates))].sort()
  const [from = todayIn(salon, now)] = dates
  return loadSchedule(read, salon, { from, to: dates.at(-1) ?? from, now })
}
