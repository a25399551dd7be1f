import type { UseQueryResult } from '@tanstack/react-query'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import type { Booking } from '@/lib/bookings/core/schemas'
import {
  type DatedVisit,
  type ServiceSessions,
  type ShortInterval,
  shortIntervals,
} from '@/lib/bookings/courses/intervals'
import { coursesFor } from '@/lib/bookings/courses/places'
import type { Course } from '@/lib/bookings/courses/schemas'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { toInstant } from '@/lib/platform/time/wall-clock'
import { countsAsVisit } from '@/lib/scheduling/booking-status'

/** A client's courses, the newest first. */
export function useCourses(clientId: number | null): UseQueryResult<Course[]> {
  return useAdminQuery('GET /admin/courses', { query: { clientId }, enabled: clientId !== null, fresh: true })
}

/** Of a client's courses, those that a visit with these services joins. */
export function coursesJoined(courses: Course[] = [], serviceIds: number[]): Course[] {
  return coursesFor(
    courses.filter(({ unbooked }) => unbooked > 0),
    serviceIds,
  )
}

/** A client's sessions of each service that has a minimum interval. The list is empty while they load. */
export function useSessions(clientId: number | null): ServiceSessions[] {
  const options = { params: { id: clientId ?? 0 }, enabled: clientId !== null, fresh: true }
  return useAdminQuery('GET /admin/clients/{id}/sessions', options).data ?? []
}

/** The intervals that would be too short if the client came for this visit. A form's date may still be missing. */
export function useShortIntervals(
  clientId: number | null,
  { date, ...visit }: Omit<DatedVisit, 'date'> & { date: string | undefined },
): ShortInterval[] {
  const hers = useSessions(clientId)
  return date ? shortIntervals(hers, { ...visit, date }) : []
}

/** Tells whether a booking counts as a visit, and so could count towards a course. */
export function useCountsAsVisit(): (booking: Booking) => boolean {
  const { now, timeZone } = useSalonFacts()
  return ({ status, date, time, duration }) =>
    countsAsVisit({ status, endsAt: new Date(toInstant(date, time, timeZone) + duration * MINUTE_MS) }, now())
}
