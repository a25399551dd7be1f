import { z } from 'zod'
import { coinMills } from '@/lib/platform/money/mills'
import { daysBetween } from '@/lib/platform/time/dates'

export const coursePlace = z.object({
  courseId: z.int(),
  serviceId: z.int(),
  number: z.int().meta({ description: 'By date, among the visits that are not cancelled.' }),
  visitCount: z.int(),
  minDays: z.int(),
  otherDates: z.array(z.string()).meta({ description: "The days of the course's other visits." }),
})
export type CoursePlace = z.output<typeof coursePlace>

export interface PlacedRow {
  coursePlaces: unknown
}

/** Reads `Booking.coursePlaces`, which `recalculateCourse` writes. */
export function storedPlaces({ coursePlaces }: PlacedRow): CoursePlace[] {
  return ((coursePlaces ?? []) as unknown[]).map((place) => coursePlace.parse(place))
}

export interface ShortInterval {
  days: number
  minDays: number
}

/** The interval from this date to the nearest other visit, if it is under a course's minimum. */
export function shortInterval(
  places: Pick<CoursePlace, 'minDays' | 'otherDates'>[],
  date: string,
): ShortInterval | undefined {
  return places
    .map(({ minDays, otherDates }) => ({
      minDays,
      days: Math.min(...otherDates.map((other) => Math.abs(daysBetween(other, date)))),
    }))
    .find(({ days, minDays }) => days < minDays)
}

/** Whether a guest may move this booking to that date herself. True for one that is in no course. */
export function keepsCourseIntervals(booking: PlacedRow, date: string): boolean {
  return shortInterval(storedPlaces(booking), date) === undefined
}

/** The part of the course price that the visit with this number carries. The first ones take the odd coins. */
export function shareOf(priceMills: number, visitCount: number, number: number, currency: string): number {
  const coin = coinMills(currency)
  const even = Math.floor(priceMills / coin / visitCount) * coin
  const oddLeft = priceMills - even * visitCount - (number - 1) * coin
  return even + Math.min(coin, Math.max(0, oddLeft))
}
