import { DAY_MS, MINUTE_MS } from '@/lib/platform/time/dates'
import { toInstant, type WallClock } from '@/lib/platform/time/wall-clock'
import { plannedClaims } from '@/lib/scheduling/lengths'
import { planVisit } from '@/lib/scheduling/plan-visit'
import type { Claim, Schedule } from '@/lib/scheduling/types'
import { freedTimes, type TimeFinder, timeFinder, timeKey } from './fitting-times'
import type { Offer, Waiter } from './types'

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
export function* pickOffers(actual: Schedule, waiters: Waiter[]): Generator<[entryId: number, Offer] | null> {
  const { now } = actual
  const deciding = new Set<string>()
  // A head start is no booking, so only the actual diary decides which times a busy day holds back.
  const findListed = timeFinder(actual)
  let schedule: Schedule = { ...actual, busyPercent: null }
  // Keep one finder for each day, so that a new hold makes the engine work out only that day again.
  const finders = new Map<string, TimeFinder>()
  const find: TimeFinder = (wish) =>
    wish.dates.flatMap((date) => {
      const finder = finders.get(date) ?? timeFinder(schedule)
      finders.set(date, finder)
      const onThatDay = { ...wish, dates: [date] }
      if (actual.busyPercent === null) return finder(onThatDay)
      const listed = new Set(findListed(onThatDay).map(timeKey))
      return finder(onThatDay).filter((start) => listed.has(timeKey(start)))
    })

  function hold(waiter: Waiter, offer: Offer): void {
    const claims = claimsOf(schedule, waiter, offer)
    if (claims.length === 0) return
    deciding.add(waiter.recipient)
    schedule = { ...schedule, claims: [...schedule.claims, ...claims] }
    finders.delete(offer.date)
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
    const known = new Set(heard.flatMap(({ timeKeys }) => timeKeys))
    const news = freedTimes(find, waiter).filter((start) => !known.has(timeKey(start)))
    const [first] = news
    if (!first) continue
    const heldUntil = now + headStart(schedule, first)
    const offer = { ...first, timeKeys: news.map(timeKey), toldAt: now, heldUntil }
    hold(waiter, offer)
    yield [waiter.id, offer]
  }
}
