import type { ReactNode } from 'react'
import type { BookingTerms } from '@/lib/bookings/requests/booking-terms'

/** What the server's page tells the guest's view about the salon. */
export interface VisitSalon {
  terms: BookingTerms
  cutoffMinutes: number
  address: ReactNode
  contact: ReactNode
}
