import type { Transaction } from '@/lib/db/types'
import type { Salon } from '@/lib/salon/server/load-salon'
import { planVisit } from '@/lib/scheduling/plan-visit'
import { loadSchedule } from '@/lib/scheduling/server/load-schedule'
import type { WallClock } from '@/lib/time/wall-clock'
import { conflictError } from './conflict-error'
import { placement, visitSpan } from './insert-booking'
import type { BookingRow } from './present-booking'
import { toTreatment } from './resolve-visit'

/** Makes an existing booking hold a time, with the durations it was booked with and, if free, its therapists. */
export async function placeBooking(
  tx: Transaction,
  salon: Salon,
  booking: BookingRow,
  { date, time }: WallClock,
  now: Date,
): Promise<void> {
  const visit = booking.treatments.map((treatment) =>
    toTreatment(
      salon,
      { ...treatment, id: treatment.serviceId },
      booking.hasChosenTherapist ? treatment.therapistId : undefined,
    ),
  )
  const schedule = await loadSchedule(tx, salon, { from: date, to: date, now, ignoredBookingId: booking.id })
  const preferredTherapistIds = booking.treatments.map(({ therapistId }) => therapistId)
  const { conflicts, treatments: plan } = planVisit(schedule, visit, date, time, {
    staff: true,
    preferredTherapistIds,
  })
  if (conflicts.length > 0) throw await conflictError(tx, salon, conflicts)

  await tx.booking.update({ where: { id: booking.id }, data: visitSpan(plan) })
  for (const { id, position } of booking.treatments) {
    await tx.bookedTreatment.update({ where: { id }, data: placement(plan, position) })
  }
}
