import { z } from 'zod'
import type { PricedLine } from '@/lib/bookings/core/prices'
import { apportionMills, coinMills } from '@/lib/platform/money/mills'
import { countsAsVisit } from '@/lib/scheduling/booking-status'

export const BILLINGS = ['per-visit', 'prepaid', 'instalments'] as const
export type Billing = (typeof BILLINGS)[number]

export const coursePlace = z.object({
  courseId: z.int(),
  serviceId: z.int(),
  extraServiceIds: z.array(z.int()).default([]).meta({ description: 'The other services of a combination.' }),
  billing: z.enum(BILLINGS).default('per-visit'),
  number: z.int().meta({ description: 'By date, after the visits that she had used before.' }),
  visitCount: z.int(),
  minDays: z.int(),
  otherDates: z.array(z.string()).meta({ description: "The days of the course's other visits." }),
})
export type CoursePlace = z.output<typeof coursePlace>

/** A course or a place in one, as a row or as a reply. */
export interface OfServices {
  serviceId: number
  extraServiceIds: unknown
}

/** The services that each visit of a course has. */
export function servicesOf({ serviceId, extraServiceIds }: OfServices): number[] {
  return [serviceId, ...((extraServiceIds ?? []) as number[])]
}

export function hasAllOf(course: OfServices, serviceIds: number[]): boolean {
  return servicesOf(course).every((id) => serviceIds.includes(id))
}

/** The services of a visit that count towards none of these courses. */
export function servicesOutside(courses: OfServices[], lines: { serviceId: number }[]): number[] {
  const taken = courses.flatMap(servicesOf)
  return lines.map(({ serviceId }) => serviceId).filter((id) => !taken.includes(id))
}

/**
 * Chooses the courses that these services join, among those of a client that have room. A service counts towards
 * one course only: the one with the most services, and then the oldest.
 */
export function coursesFor<Course extends OfServices & { id: number }>(
  withRoom: Course[],
  serviceIds: number[],
): Course[] {
  const ranked = [...withRoom].sort((a, b) => servicesOf(b).length - servicesOf(a).length || a.id - b.id)
  const lines = serviceIds.map((serviceId) => ({ serviceId }))
  const joined: Course[] = []
  for (const course of ranked) if (hasAllOf(course, servicesOutside(joined, lines))) joined.push(course)
  return joined
}

interface PlacedRow {
  coursePlaces?: unknown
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

export interface CoursePrice extends OfServices {
  priceMills: number
  visitCount: number
  billing: string
}

/**
 * Prices a visit's lines as the course's visit with this number. The first line of each of its services carries a
 * part of the share, in proportion to the list prices. The other lines stay as they are.
 */
export function withShare<Line extends PricedLine & { serviceId: number }>(
  lines: Line[],
  course: CoursePrice,
  number: number,
  currency: string,
): (Line & PricedLine)[] {
  const own = servicesOf(course).flatMap((id) => lines.find(({ serviceId }) => serviceId === id) ?? [])
  const share = shareOf(course.priceMills, course.visitCount, number, currency)
  const parts = apportionMills(
    share,
    own.map(({ listPriceMills }) => listPriceMills),
    currency,
  )
  const isPrepaid = course.billing !== 'per-visit'
  return lines.map((line) =>
    own.includes(line) ? { ...line, courseShareMills: parts[own.indexOf(line)], isPrepaid } : line,
  )
}
