import { DAY_MS } from '@/lib/platform/time/dates'
import { claimOf } from '@/lib/scheduling/lengths'

/** The most claims that a line is compared with. Only a therapist's latest ones of the day can be in the way. */
const MAX_COMPARED = 300

export interface Claim {
  start: number
  duration: number
  cleanupMinutes: number
  /** Who has the claim: a row of the file, or a booking in the diary. */
  holder: { row: number } | { bookingId: number }
}

function heldUntil(claim: Omit<Claim, 'holder'>): number {
  return claimOf(claim, claim.start).end
}

/** Tracks when each therapist is busy. One who is yet to be created goes by her name. */
export class Claims {
  private readonly byDay = new Map<string, Claim[]>()

  private keys(therapist: number | string, claim: Omit<Claim, 'holder'>): string[] {
    return [
      ...new Set(
        [claim.start, heldUntil(claim)].map((instant) => `${Math.floor(instant / DAY_MS)} ${therapist}`),
      ),
    ]
  }

  add(therapist: number | string, claim: Claim): void {
    for (const key of this.keys(therapist, claim))
      if (!this.byDay.get(key)?.push(claim)) this.byDay.set(key, [claim])
  }

  inTheWay(therapist: number | string, wanted: Omit<Claim, 'holder'>): Claim | undefined {
    return this.keys(therapist, wanted)
      .flatMap((key) => this.byDay.get(key)?.slice(-MAX_COMPARED) ?? [])
      .find((claim) => claim.start < heldUntil(wanted) && wanted.start < heldUntil(claim))
  }
}
