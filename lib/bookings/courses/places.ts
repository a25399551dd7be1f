import { z } from 'zod'
import { coinMills } from '@/lib/platform/money/mills'
import { countsAsVisit } from '@/lib/scheduling/booking-status'

export const coursePlace = z.object({
  courseId: z.int(),
  serviceId: z.int(),
  number: z.int().meta({ description: 'By date, among the visits that take up a place.' }),
  visitCount: z.int(),
  minDays: z.int(),
  otherDates: z.array(z.string()).meta({ description: "The days of the course's other visits." }),
})
export type CoursePlace = z.output<typeof coursePlace>

interface PlacedRow {
  coursePlaces: unknown
}

/** Reads `Booking.coursePlaces`, which `recalculateCourse` writes. */
export function storedPlaces({ coursePlaces }: PlacedRow): CoursePlace[] {
  return ((coursePlaces ?? []) as unknown[]).map((place) => coursePlace.parse(place))
}

export function placeIn(courseId: number, booking: PlacedRow): CoursePlace | undefined {
  return storedPlaces(booking).find((place) => place.courseId === courseId)
}

interface Attendance {
  status: string
  usesCourseVisit: boolean
}

/** Whether a booking takes up a place in its course: a visit does, and so does a no-show if staff say so. */
export function needsPlace(booking: Attendance & { endsAt: Date }, now: Date): boolean {
  return booking.usesCourseVisit || countsAsVisit(booking, now)
}

/** Whether a booking has used up its place for good. */
export function isDone({ status, usesCourseVisit }: Attendance): boolean {
  return status === 'completed' || usesCourseVisit
}

/** The part of the course price that the visit with this number carries. The first ones take the odd coins. */
export function shareOf(priceMills: number, visitCount: number, number: number, currency: string): number {
  const coin = coinMills(currency)
  const even = Math.floor(priceMills / coin / visitCount) * coin
  const oddLeft = priceMills - even * visitCount - (number - 1) * coin
  return even + Math.min(coin, Math.max(0, oddLeft))
}
