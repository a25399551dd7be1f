import type { BookingRow } from '@/lib/bookings/core/server/present-booking'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { stillPerforms } from '@/lib/salon/team/server/chosen-therapist'

interface AskedFor {
  /** For each line, the only therapist who will do, if there is one. */
  requiredIds: (number | undefined)[]
  /** The therapist that the guest asked for, as far as she can still have her. */
  therapistName: string | null
  /** That therapist's id, if she gives the whole visit. */
  therapistId: number | null
  /** The therapist that she asked for, if that one has left or given up one of her treatments. */
  lostTherapistName: string | null
}

/** What has become of a guest's choice of therapist. */
export function askedFor(salon: Salon, { lines, hasChosenTherapist }: BookingRow): AskedFor {
  const asked = hasChosenTherapist ? lines : []
  const kept = asked.filter((line) => stillPerforms(salon, line))
  const namesIn = (some: typeof lines): string | null =>
    salon.therapists
      .filter(({ id }) => some.some(({ therapistId }) => therapistId === id))
      .map(({ name }) => name)
      .join(', ') || null
  const requiredIds = lines.map((line) => (kept.includes(line) ? line.therapistId : undefined))
  return {
    requiredIds,
    therapistName: namesIn(kept),
    therapistId: new Set(requiredIds).size === 1 ? (requiredIds[0] ?? null) : null,
    lostTherapistName: namesIn(asked.filter((line) => !kept.includes(line))),
  }
}
