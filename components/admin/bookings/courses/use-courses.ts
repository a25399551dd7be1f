import type { UseQueryResult } from '@tanstack/react-query'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import type { Course } from '@/lib/bookings/courses/schemas'

/** A client's courses, the newest first. */
export function useCourses(clientId: number | null): UseQueryResult<Course[]> {
  return useAdminQuery('GET /admin/courses', { query: { clientId }, enabled: clientId !== null, fresh: true })
}

/** The course that a new booking of this service joins: her oldest with room. */
export function courseWithRoom(courses: Course[] | undefined, serviceId: number): Course | undefined {
  return courses?.findLast((course) => course.serviceId === serviceId && course.unbooked > 0)
}

export function datesOf({ visits }: Course): string[] {
  return visits.map(({ date }) => date)
}
