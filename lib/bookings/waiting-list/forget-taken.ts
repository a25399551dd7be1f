import { type TimeFinder, timeKey } from './fitting-times'
import type { Offer, Waiter } from './types'

/** Drops the times that were taken from a guest's offers, so she hears if they return. Null if none was taken. */
export function forgetTaken(find: TimeFinder, waiter: Waiter): Offer[] | null {
  const told = waiter.offers.flatMap(({ timeKeys }) => timeKeys)
  if (told.length === 0) return null
  const free = new Set(find(waiter).map(timeKey))
  if (told.every((key) => free.has(key))) return null
  return waiter.offers.map((offer) => ({ ...offer, timeKeys: offer.timeKeys.filter((key) => free.has(key)) }))
}
