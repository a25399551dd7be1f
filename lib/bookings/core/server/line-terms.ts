import type { Prisma, Rows } from '@/lib/platform/db/types'
import type { Localized } from '@/lib/platform/i18n/locales'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import type { Salon, ServiceRow } from '@/lib/salon/settings/server/load-salon'
import type { PlannedLine } from '@/lib/scheduling/types'
import { bookableService } from './resolve-visit'

/** What a line keeps of its service. With an id, it is a line that the booking has already. */
export interface LineTerms extends Pick<
  Rows.BookingLine,
  'serviceId' | 'serviceName' | 'listPriceMills' | 'duration' | 'cleanupMinutes'
> {
  id?: number
}

/** A line with its therapist and start. */
export type PlacedLine = LineTerms & Pick<Rows.BookingLine, 'therapistId' | 'startsAt'>

export function termsOf({ id, name, priceMills, duration, cleanupMinutes }: ServiceRow): LineTerms {
  return { serviceId: id, serviceName: name, listPriceMills: priceMills, duration, cleanupMinutes }
}

/** The lines that a booking would have with these services. A service that it has keeps its line and booked terms. */
export function linesWith(salon: Salon, booked: LineTerms[], serviceIds: number[] | undefined): LineTerms[] {
  if (!serviceIds) return booked
  return serviceIds.map((serviceId, position) => {
    const same = booked.filter((line) => line.serviceId === serviceId)
    if (!same[0]) return termsOf(bookableService(salon, serviceId, 'serviceIds'))
    const earlier = serviceIds.slice(0, position).filter((id) => id === serviceId)
    return same[earlier.length] ?? { ...same[0], id: undefined }
  })
}

export function placedLines(lines: LineTerms[], plan: PlannedLine[]): PlacedLine[] {
  return lines.map((line, position) => {
    const planned = plan[position]
    if (!planned) throw new Error('The plan does not cover every line.')
    return { ...line, therapistId: planned.therapistId, startsAt: new Date(planned.start) }
  })
}

/** A visit lasts from the start of its first line to the end of its last, without that line's clean-up. */
export function visitSpan(lines: PlacedLine[]): { startsAt: Date; endsAt: Date } {
  return {
    startsAt: new Date(Math.min(...lines.map(({ startsAt }) => Number(startsAt)))),
    endsAt: new Date(
      Math.max(...lines.map(({ startsAt, duration }) => Number(startsAt) + duration * MINUTE_MS)),
    ),
  }
}

export function lineColumns(line: PlacedLine, position: number): Prisma.BookingLineCreateManyBookingInput {
  const { serviceId, serviceName, listPriceMills, duration, cleanupMinutes, therapistId, startsAt } = line
  return {
    position,
    serviceId,
    serviceName: serviceName as Localized,
    listPriceMills,
    duration,
    cleanupMinutes,
    therapistId,
    startsAt,
  }
}
