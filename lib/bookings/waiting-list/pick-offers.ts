import { DAY_MS, MINUTE_MS } from '@/lib/platform/time/dates'
import { toInstant, type WallClock } from '@/lib/platform/time/wall-clock'
import { toDayTime } from '@/lib/scheduling/day-hours'
import { subtract } from '@/lib/scheduling/intervals'
import { plannedClaims } from '@/lib/scheduling/lengths'
import { planVisit } from '@/lib/scheduling/plan-visit'
import type { Claim, Schedule } from '@/lib/scheduling/types'
import { type DayFinder, dayFinder, finderByDay, timeFinder } from './fitting-times'
import { readStretches, startsWithin, stretchKeys } from './stretches'
import type { NewOffer, Offer, Waiter } from './types'

const LONGEST_HEAD_START_MS = 30 * MINUTE_MS
const SHORTEST_HEAD_START_MS = 5 * MINUTE_MS
/** A head start takes at most this share of the time left to book, so that others still get a turn. */
const HEAD_START_SHARE = 1 / 4
const MAX_OFFERS_PER_DAY = 3

function headStart({ now, noticeMinutes, timeZone }: Schedule, { date, time }: WallClock): number {
  const leftToBook = toInstant(date, time, timeZone) - noticeMinutes * MINUTE_MS - now
  const share = Math.round(leftToBook * HEAD_START_SHARE)
  return Math.max(SHORTEST_HEAD_START_MS, Math.min(LONGEST_HEAD_START_MS, share))
}

/** The claims that a waiting guest would have if she booked this time, or none if it is no longer free. */
function claimsOf(schedule: Schedule, { visit }: Waiter, { date, time }: WallClock): Claim[] {
  const { conflicts, lines } = planVisit(schedule, visit, date, time, { staff: true })
  return conflicts.length > 0 ? [] : plannedClaims(visit, lines, 0)
}

/**
 * Yields who is to be told of which time now, and null after other work, so that the caller can pause. `waiters` are
 * in order of asking. A time under a head start counts as booked for those behind, so the engine decides whether
 * there is room for a second guest.
 */
export function* pickOffers(
  actual: Schedule,
  waiters: Waiter[],
): Generator<[entryId: number, NewOffer] | null> {
  const { now } = actual
  const deciding = new Set<string>()
  // A head start is no booking, so only the actual diary decides which times are listed.
  const findListed = timeFinder(actual)
  let schedule: Schedule = { ...actual, busyPercent: null }
  // Keep one finder for each day, so that a new hold makes the engine work out only that day again.
  const finders = new Map<string, DayFinder>()
  const findUnheld = finderByDay((date) => dayFinder(schedule, date), finders)

  function hold(waiter: Waiter, offer: Offer): void {
    const claims = claimsOf(schedule, waiter, offer)
    if (claims.length === 0) return
    deciding.add(waiter.recipient)
    schedule = { ...schedule, claims: [...schedule.claims, ...claims] }
    for (const date of [offer.date, toDayTime(actual, offer).date]) finders.delete(date)
  }

  for (const waiter of waiters) {
    const last = waiter.offers.at(-1)
    if (last && last.heldUntil > now) hold(waiter, last)
    yield null
  }

  for (const waiter of waiters) {
    yield null
    const heard = waiters.flatMap(({ recipient, offers }) => (recipient === waiter.recipient ? offers : []))
    const isFlooded = heard.filter(({ toldAt }) => toldAt > now - DAY_MS).length >= MAX_OFFERS_PER_DAY
    if (isFlooded || deciding.has(waiter.recipient)) continue
    const known = readStretches([...waiter.freeWhenAsked, ...heard.flatMap(({ timeKeys }) => timeKeys)])
    const fresh = subtract(findUnheld(waiter).stretches, known)
    const news = startsWithin(fresh, findListed(waiter).times)
    const [first] = news
    if (!first) continue
    const timeKeys = stretchKeys(fresh.filter((stretch) => startsWithin([stretch], news).length > 0))
    const offer = { ...first, timeKeys, toldAt: now, heldUntil: now + headStart(schedule, first) }
    hold(waiter, offer)
    yield [waiter.id, { ...offer, hasOthers: news.length > 1 }]
  }
}
