import type { Booking } from '../admin-schemas'

function loggedFields(booking: Booking): object {
  const { status, cancelReason, date, time, treatments, discountPercent, hasChosenTherapist } = booking
  return {
    status,
    cancelReason,
    date,
    time,
    therapist: [...new Set(treatments.map(({ therapistName }) => therapistName))].join(', '),
    hasChosenTherapist,
    treatments: treatments.map(({ serviceName }) => serviceName).join(', '),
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
    before: loggedFields(before),
    after: {
      ...loggedFields(after),
      ...(isContactEdited && { contactEdited: true }),
      ...(before.note !== after.note && { noteEdited: true }),
      ...(isOverbooked && { overbooked: true }),
    },
  }
}
