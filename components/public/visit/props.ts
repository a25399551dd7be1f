import type { ReactNode } from 'react'
import type { OwnVisit } from '@/lib/bookings/guest/schemas'
import type { BookingTerms } from '@/lib/bookings/requests/booking-terms'

/** The facts about the salon that the server passes to the guest's page. */
export interface VisitSalon {
  terms: BookingTerms
  cutoffMinutes: number
  address: ReactNode
  contact: ReactNode
}

/** The props of the two things that a guest can do to her visit: move it and cancel it. */
export interface TaskProps {
  token: string
  visit: OwnVisit
  onDone(changed: OwnVisit): void
  /** Called when a failure, or a lack of free times, suggests that the booking has changed meanwhile. */
  onOutdated(): void
  onClose(): void
}
