import type { BookingState } from '@/lib/platform/events/types'
import type { WallClock } from '@/lib/platform/time/wall-clock'

/** A visit as far as it concerns the guest, on the salon's wall clock. */
export interface VisitState extends WallClock {
  /** `closed` is a completed visit or a no-show, of which nobody is told. */
  standing: 'pending' | 'confirmed' | 'cancelled' | 'closed'
  serviceIds: number[]
  /** Older records of what she was told lack the length. */
  minutes?: number
  agreedMills?: BookingState['agreedMills']
}

/** A visit with the address at which one channel reaches its guest. */
export type AddressedVisit = VisitState & { to: string | null }

/** A visit as it stood when a notice was queued, so that a later slip cannot get into that notice. */
export interface VisitSnapshot extends VisitState {
  minutes: number
  /** The names of its services, in the reader's language. */
  treatments: string[]
  version: number
}

/** The data of every notice about a change. */
export interface VisitNews {
  visit: VisitSnapshot
  /** What the reader knew until now. */
  known: VisitState | null
  by: 'guest' | 'staff'
}

export const NEWS_KINDS = ['received', 'confirmed', 'moved', 'cancelled'] as const
export type NewsKind = (typeof NEWS_KINDS)[number]

/** The data of the one notice about several visits. */
export interface SeveralNews {
  visits: { bookingId: number; kind: NewsKind; data: VisitNews }[]
}

export function visitState(state: BookingState): VisitState {
  const { status, cancelReason, date, time, serviceIds, minutes, agreedMills } = state
  const isClosed = status === 'completed' || cancelReason === 'no-show'
  return {
    standing: isClosed ? 'closed' : (status as VisitState['standing']),
    date,
    time,
    serviceIds,
    minutes,
    agreedMills,
  }
}

export function isSameTime(a: WallClock, b: WallClock): boolean {
  return a.date === b.date && a.time === b.time
}

function isSameVisit(a: VisitState, b: VisitState): boolean {
  return (
    isSameTime(a, b) &&
    a.serviceIds.join() === b.serviceIds.join() &&
    (a.minutes ?? b.minutes) === (b.minutes ?? a.minutes) &&
    a.agreedMills?.join() === b.agreedMills?.join()
  )
}

export function isSameState(a: VisitState, b: VisitState): boolean {
  return a.standing === b.standing && isSameVisit(a, b)
}

/** What a guest who knows `known`, or nothing yet, must be told of `state`. */
export function newsOf(known: AddressedVisit | null, state: AddressedVisit): NewsKind | null {
  const { standing, to } = state
  if (!to || standing === 'closed') return null
  if (standing === 'cancelled') return known?.to === to && known.standing !== 'cancelled' ? 'cancelled' : null
  const ofStanding = standing === 'pending' ? 'received' : 'confirmed'
  if (!known || known.standing === 'cancelled' || known.to !== to) return ofStanding
  if (!isSameVisit(known, state)) return 'moved'
  return known.standing === standing || known.standing === 'closed' ? null : ofStanding
}
