import { z } from 'zod'
import { daysBetween } from '@/lib/platform/time/dates'

/** A client's sessions of a service that has a minimum interval, inside a course or not. */
export const serviceSessions = z.object({
  serviceId: z.int(),
  minDays: z
    .int()
    .meta({ description: "That of her running course, or else of the service's course offer." }),
  sessions: z.array(z.object({ bookingId: z.int(), date: z.string() })),
})
export type ServiceSessions = z.output<typeof serviceSessions>

export const shortInterval = z.object({
  serviceId: z.int(),
  otherDate: z.string().meta({ description: 'The day of her nearest other session.' }),
  days: z.int(),
  minDays: z.int(),
})
export type ShortInterval = z.output<typeof shortInterval>

/** A visit on some day. It has an id once it is booked, and is then not compared with itself. */
export interface DatedVisit {
  id?: number
  date: string
  serviceIds: number[]
}

/** Each of the visit's services for which she has another session closer than the minimum, before or after. */
export function shortIntervals(
  hers: ServiceSessions[],
  { id, date, serviceIds }: DatedVisit,
): ShortInterval[] {
  return hers
    .filter(({ serviceId }) => serviceIds.includes(serviceId))
    .flatMap(({ serviceId, minDays, sessions }) =>
      sessions
        .filter(({ bookingId }) => bookingId !== id)
        .map((other) => ({
          serviceId,
          otherDate: other.date,
          days: Math.abs(daysBetween(other.date, date)),
          minDays,
        }))
        .filter(({ days }) => days < minDays)
        .sort((a, b) => a.days - b.days)
        .slice(0, 1),
    )
}
