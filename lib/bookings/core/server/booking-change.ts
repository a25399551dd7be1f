import type { Booking } from '../schemas'

type Treatment = Booking['treatments'][number]
type Naming = (treatment: Treatment, withId: boolean) => string

const therapistOf: Naming = ({ therapistId, therapistName }, withId) =>
  withId ? `${therapistName} #${therapistId}` : therapistName
const serviceOf: Naming = ({ serviceId, serviceName }, withId) =>
  withId ? `${serviceName} #${serviceId}` : serviceName

/** Ids are added only between namesakes, where the edit would otherwise leave no trace. */
function namesIn(booking: Booking, other: Booking, nameOf: Naming): string[] {
  const list = ({ treatments }: Booking, withId: boolean): string[] =>
    treatments.map((treatment) => nameOf(treatment, withId))
  const differ = (withId: boolean): boolean => list(booking, withId).join() !== list(other, withId).join()
  return list(booking, differ(true) && !differ(false))
}

function loggedFields(booking: Booking, other: Booking): object {
  const { status, cancelReason, date, time, discountPercent, hasChosenTherapist } = booking
  const therapists = namesIn(booking, other, therapistOf)
  return {
    status,
    cancelReason,
    date,
    time,
    therapist: new Set(therapists).size === 1 ? therapists[0] : therapists.join(', '),
    hasChosenTherapist,
    treatments: namesIn(booking, other, serviceOf).join(', '),
    discountPercent,
  }
}

/** For the change log, which says that contact details or the note were edited, but never holds them. */
export function bookingChange(
  before: Booking,
  after: Booking,
  isOverbooked: boolean,
): { before: object; after: object } {
  const isContactEdited = (['name', 'email', 'phone'] as const).some(
    (field) => before[field] !== after[field],
  )
  return {
    before: loggedFields(before, after),
    after: {
      ...loggedFields(after, before),
      ...(isContactEdited && { contactEdited: true }),
      ...(before.note !== after.note && { noteEdited: true }),
      ...(isOverbooked && { overbooked: true }),
    },
  }
}
