import type { WallClock } from '@/lib/platform/time/wall-clock'

/** A visit as far as it concerns the guest, on the salon's wall clock. */
export interface VisitState extends WallClock {
  /** `closed` is a completed visit or a no-show, of which nobody is told. */
  standing: 'pending' | 'confirmed' | 'cancelled' | 'closed'
  serviceIds: number[]
  email: string | null
}

export const NEWS_KINDS = ['received', 'confirmed', 'moved', 'cancelled'] as const
export type NewsKind = (typeof NEWS_KINDS)[number]

export function standingOf(status: string, cancelReason: string | null): VisitState['standing'] {
  if (status === 'pending' || status === 'confirmed') return status
  return status === 'cancelled' && cancelReason !== 'no-show' ? status : 'closed'
}

export function isSameTime(a: WallClock, b: WallClock): boolean {
  return a.date === b.date && a.time === b.time
}

function isSameVisit(a: VisitState, b: VisitState): boolean {
  return isSameTime(a, b) && a.serviceIds.join() === b.serviceIds.join()
}

export function isSameState(a: VisitState, b: VisitState): boolean {
  return a.standing === b.standing && a.email === b.email && isSameVisit(a, b)
}

/** What a guest who knows `known`, or nothing yet, must be told of `state`. */
export function newsOf(known: VisitState | null, state: VisitState): NewsKind | null {
  const { standing, email } = state
  if (!email || standing === 'closed') return null
  if (standing === 'cancelled')
    return known?.email === email && known.standing !== 'cancelled' ? 'cancelled' : null
  const ofStanding = standing === 'pending' ? 'received' : 'confirmed'
  if (!known || known.standing === 'cancelled' || known.email !== email) return ofStanding
  if (!isSameVisit(known, state)) return 'moved'
  return known.standing === standing || known.standing === 'closed' ? null : ofStanding
}
