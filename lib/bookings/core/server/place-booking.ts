import type { BookingUpdate } from '@/lib/bookings/desk/schemas'
import type { Transaction } from '@/lib/platform/db/types'
import { fieldError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import { loadSchedule } from '@/lib/salon/schedule/server/load-schedule'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { chosenTherapist } from '@/lib/salon/team/server/chosen-therapist'
import { planVisit } from '@/lib/scheduling/plan-visit'
import type { BookingRow } from './present-booking'
import { bookableService, toTreatment } from './resolve-visit'
import { settleConflicts } from './settle-conflicts'
import { bookedTerms, type ServiceTerms, treatmentRows, visitSpan } from './visit-rows'

/** The treatments that a booking would have. Those it has already keep their booked terms. */
export function servicesAfter(
  salon: Salon,
  booking: BookingRow | undefined,
  { serviceIds }: Pick<BookingUpdate, 'serviceIds'>,
): ServiceTerms[] {
  const booked = booking?.treatments.map(bookedTerms) ?? []
  return (
    serviceIds?.map(
      (id) => booked.find((terms) => terms.id === id) ?? bookableService(salon, id, 'serviceIds'),
    ) ?? booked
  )
}

/** Who has each of these treatments now, wherever it stands in the visit. A new one goes with its place. */
function presentTherapists({ treatments }: BookingRow, services: ServiceTerms[]): number[] {
  return services.flatMap(({ id }, position) => {
    const inPlace = treatments[position] ?? treatments[0]
    const booked = [inPlace, ...treatments].find((treatment) => treatment?.serviceId === id)
    return (booked ?? inPlace)?.therapistId ?? []
  })
}

/** Who must take a treatment: whoever the update names, else the therapist that the guest asked for. */
function requiredTherapist(
  salon: Salon,
  update: BookingUpdate,
  position: number,
  askedForIds: number[],
): number | undefined {
  if (update.therapistIds) return chosenTherapist(salon, update.therapistIds[position])
  if (update.therapistId !== undefined) return chosenTherapist(salon, update.therapistId)
  return askedForIds[position]
}

/** Makes an existing booking hold a time, keeping its therapists where they are free. Returns whether it overbooks. */
export async function placeBooking(
  tx: Transaction,
  salon: Salon,
  booking: BookingRow,
  update: BookingUpdate & WallClock,
  now: Date,
): Promise<boolean> {
  const { date, time } = update
  const services = servicesAfter(salon, booking, update)
  if (update.therapistIds && update.therapistIds.length !== services.length) {
    throw fieldError('therapistIds', phrase('validation.invalid'))
  }
  const preferredTherapistIds = presentTherapists(booking, services)
  const askedForIds = (update.hasChosenTherapist ?? booking.hasChosenTherapist) ? preferredTherapistIds : []
  const visit = services.map((service, position) =>
    toTreatment(salon, service, requiredTherapist(salon, update, position, askedForIds)),
  )
  const schedule = await loadSchedule(tx, salon, { from: date, to: date, now, ignoredBookingId: booking.id })
  const plan = planVisit(schedule, visit, date, time, { staff: true, preferredTherapistIds })
  // A cancelled booking is in nobody's way. Its time is checked when it is restored.
  const holdsNoTime = (update.status ?? booking.status) === 'cancelled' && plan.treatments.length > 0
  const isOverbooked = !holdsNoTime && (await settleConflicts(tx, salon, plan, update.overbook))
  const isWishLost = plan.treatments.some(
    ({ therapistId }, position) => therapistId !== (visit[position]?.therapistId ?? therapistId),
  )

  const span = visitSpan(plan.treatments)
  const isMoved = span.startsAt.getTime() !== booking.startsAt.getTime()

  await tx.bookedTreatment.deleteMany({ where: { bookingId: booking.id } })
  await tx.booking.update({
    where: { id: booking.id },
    data: {
      ...span,
      ...(isMoved && { reminderOpenedAt: null }),
      ...(isWishLost && { hasChosenTherapist: false }),
      treatments: { createMany: { data: treatmentRows(services, plan.treatments) } },
    },
  })
  return isOverbooked
}
