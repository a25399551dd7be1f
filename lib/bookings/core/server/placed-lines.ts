import type { Prisma, Rows } from '@/lib/platform/db/types'
import type { Localized } from '@/lib/platform/i18n/locales'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import type { PlannedLine } from '@/lib/scheduling/types'
import type { LineTerms } from '../line-terms'

/** A line with its therapist and start. */
export type PlacedLine = LineTerms & Pick<Rows.BookingLine, 'therapistId' | 'startsAt'>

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
  return {
    position,
    serviceName: line.serviceName as Localized,
    serviceId: line.serviceId,
    listPriceMills: line.listPriceMills,
    priceKind: line.priceKind,
    agreedPriceMills: line.agreedPriceMills,
    combinationId: line.combinationId,
    combinationGroup: line.combinationGroup,
    combinationShareMills: line.combinationShareMills,
    combinationMinutes: line.combinationMinutes,
    listDuration: line.listDuration,
    listCleanupMinutes: line.listCleanupMinutes,
    agreedDuration: line.agreedDuration,
    duration: line.duration,
    cleanupMinutes: line.cleanupMinutes,
    joinsPrevious: line.joinsPrevious,
    processingAfter: line.processingAfter,
    processingMinutes: line.processingMinutes,
    therapistId: line.therapistId,
    startsAt: line.startsAt,
  }
}
