import {
  asListed,
  chargedMills,
  discountedMills,
  listMills,
  type PricedLine,
  priceKindOf,
} from '@/lib/bookings/core/prices'
import { storedPlaces } from '@/lib/bookings/courses/places'
import { read } from '@/lib/platform/db/read'
import type { Reader, Rows } from '@/lib/platform/db/types'
import { fromMills } from '@/lib/platform/money/mills'
import type { SentTo } from '@/lib/platform/runtime/record-token'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import type { ShownPrice } from '../schemas'

type PricedVisit = Pick<Rows.Booking, 'clientId' | 'source' | 'discountPercent'> & {
  lines: PricedLine[]
  coursePlaces?: unknown
}

/** Whether the reader is known to be the client: staff entered the booking, or `sentTo` is on her record. */
export async function maySeeOwnPrice(
  { clientId, source }: PricedVisit,
  sentTo: SentTo,
  db: Reader = read,
): Promise<boolean> {
  if (source !== 'online') return true
  if (clientId === null || sentTo === null) return false
  const ways = [{ email: sentTo }, { phone: sentTo }]
  const OR = [...ways, { secondPhone: sentTo }, { aliases: { some: { OR: ways } } }]
  return (await db.client.count({ where: { id: clientId, OR } })) > 0
}

/** What anyone may know of a visit's price: the price list's own figure. */
export function listedPrice(lines: PricedLine[]): Pick<ShownPrice, 'price' | 'priceKind'> {
  return { price: fromMills(listMills(lines)), priceKind: priceKindOf(asListed(lines)) }
}

/**
 * The price that a guest sees on her page and in messages. Anyone can book online in a client's name, so it is the
 * list price until the reader is known to be the client.
 */
export async function guestPrice(
  { settings }: Salon,
  visit: PricedVisit,
  sentTo: SentTo,
): Promise<ShownPrice> {
  const listPrice = fromMills(listMills(visit.lines))
  const price = fromMills(discountedMills(visit.lines, visit.discountPercent, settings.currency))
  const toCharge = fromMills(chargedMills(visit.lines, visit.discountPercent, settings.currency))
  const courses = storedPlaces(visit).map(({ number, visitCount }) => ({ number, visitCount }))
  const isAsListed = price === listPrice && toCharge === listPrice && courses.length === 0
  // At the list price, an online booking reads the same for all. Otherwise a stranger could tell who is a client.
  const isHerPrice = (visit.source !== 'online' || !isAsListed) && (await maySeeOwnPrice(visit, sentTo))
  return isHerPrice
    ? { price, priceKind: priceKindOf(visit.lines), toCharge, courses, listPrice, mayBeReduced: false }
    : { ...listedPrice(visit.lines), toCharge: listPrice, courses: [], listPrice, mayBeReduced: true }
}
