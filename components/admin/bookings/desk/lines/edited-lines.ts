import { z } from 'zod'
import { arrangeVisit, layOut } from '@/lib/bookings/core/arrange-visit'
import { combine } from '@/lib/bookings/core/combine'
import { type LineTerms, PLAIN_TERMS, termsOf } from '@/lib/bookings/core/line-terms'
import type { PricedLine } from '@/lib/bookings/core/prices'
import type { Booking } from '@/lib/bookings/core/schemas'
import type { Treatment } from '@/lib/bookings/desk/schemas'
import { filledIn } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { amountDigits, toMills } from '@/lib/platform/money/mills'
import { priceIn } from '@/lib/platform/money/schemas'
import { DAY_MINUTES } from '@/lib/platform/time/dates'
import { optional, wholeNumber } from '@/lib/platform/validation/fields'
import { issuePhrase } from '@/lib/platform/validation/issue-phrase'
import { goesWith, type PriceList } from '@/lib/salon/catalog/price-list'

export type BookedLine = Booking['treatments'][number]

/** A line as a form holds it. The price and the length are the agreed ones as typed, and empty if there are none. */
export interface EditedLine {
  /** Names the service and its repeat, so that two people who add the same service have added one line. */
  key: string
  /** The booked line that this one is, or takes the place of. */
  id?: number
  serviceId: number
  price: string
  duration: string
  /** An empty id leaves the choice to the visit. */
  therapistId: string
}

export function newLine(others: EditedLine[], serviceId: number): EditedLine {
  let repeat = 0
  while (others.some(({ key }) => key === `${serviceId}/${repeat}`)) repeat++
  return { key: `${serviceId}/${repeat}`, serviceId, price: '', duration: '', therapistId: '' }
}

export function newLines(serviceIds: number[]): EditedLine[] {
  return serviceIds.reduce<EditedLine[]>((lines, id) => [...lines, newLine(lines, id)], [])
}

/** A booking's lines as the value of a `LineEditor`. */
export function editedLines(booked: BookedLine[], currency: string): EditedLine[] {
  return booked.reduce<EditedLine[]>(
    (lines, { id, serviceId, agreedPrice, agreedDuration, therapistId }) => [
      ...lines,
      {
        ...newLine(lines, serviceId),
        id,
        price: agreedPrice === null ? '' : amountDigits(agreedPrice, currency),
        duration: String(agreedDuration ?? ''),
        therapistId: String(therapistId),
      },
    ],
    [],
  )
}

export function serviceIdsOf(lines: { serviceId: number }[]): number[] {
  return lines.map(({ serviceId }) => serviceId)
}

/** Drops the add-ons whose service has left the visit. */
export function withoutLoneAddOns<Line extends { serviceId: number }>(
  list: PriceList,
  lines: Line[],
): Line[] {
  const ids = serviceIdsOf(lines)
  return lines.filter(({ serviceId }) =>
    goesWith(list.services.find(({ id }) => id === serviceId) ?? { addOnTo: [] }, ids),
  )
}

/** Adds a service to the visit, or takes it out if it is in. */
export function toggled(list: PriceList, lines: EditedLine[], serviceId: number): EditedLine[] {
  const others = lines.filter((line) => line.serviceId !== serviceId)
  return others.length < lines.length
    ? withoutLoneAddOns(list, others)
    : [...lines, newLine(lines, serviceId)]
}

const minutes = optional(
  wholeNumber(
    z
      .number(phrase('validation.wholeNumber'))
      .min(1)
      .max(DAY_MINUTES - 1),
  ),
)

interface Agreed {
  price: number | null
  duration: number | null
  errors: { price?: string; duration?: string }
}

/** Reads what was typed for a line. A value that cannot be read counts as none, and has an error. */
export function agreedIn(line: EditedLine, currency: string): Agreed {
  const price = optional(priceIn(currency)).safeParse(line.price, { error: issuePhrase })
  const duration = minutes.safeParse(line.duration, { error: issuePhrase })
  return {
    price: price.data ?? null,
    duration: duration.data ?? null,
    errors: { price: price.error?.issues[0]?.message, duration: duration.error?.issues[0]?.message },
  }
}

/** Why these lines cannot be saved, as a phrase. */
export function linesFault(lines: EditedLine[], currency: string): string | undefined {
  if (lines.length === 0) return phrase('desk.treatments.missing')
  const errors = lines.flatMap((line) => Object.values(agreedIn(line, currency).errors))
  return errors.some(Boolean) ? phrase('desk.lines.invalid') : undefined
}

/** The booked line behind an edited one. A service that was taken out and chosen again is still its booked line. */
function bookedAs(line: EditedLine, lines: EditedLine[], booked: BookedLine[]): BookedLine | undefined {
  const taken = lines.map(({ id }) => id)
  // After two people have swapped one line differently, two lines have its id.
  if (line.id)
    return lines[taken.indexOf(line.id)] === line ? booked.find(({ id }) => id === line.id) : undefined
  const returned = lines.filter(({ id, serviceId }) => !id && serviceId === line.serviceId)
  const free = booked.filter(({ id, serviceId }) => !taken.includes(id) && serviceId === line.serviceId)
  return free[returned.indexOf(line)]
}

/** The request's `treatments` for lines without a `linesFault`. It names a therapist only where staff chose one. */
export function toTreatments(
  lines: EditedLine[],
  currency: string,
  booked: BookedLine[] = [],
): (Treatment & { serviceId: number })[] {
  return lines.map((line) => {
    const { price, duration } = agreedIn(line, currency)
    const was = bookedAs(line, lines, booked)
    const therapistId = Number(line.therapistId)
    return {
      ...(was && { id: was.id }),
      serviceId: line.serviceId,
      ...((was || price !== null) && { agreedPrice: price }),
      ...((was || duration !== null) && { agreedDuration: duration }),
      ...(therapistId > 0 && therapistId !== was?.therapistId && { therapistId }),
    }
  })
}

/** A form's field that holds edited lines, and gives the request's `treatments`. */
export function linesSchema(currency: string, booked: BookedLine[]): z.ZodType<Treatment[], EditedLine[]> {
  return z.custom<EditedLine[]>().transform((lines, context) => {
    const fault = linesFault(lines, currency)
    if (fault) context.addIssue(fault)
    return toTreatments(lines, currency, booked)
  })
}

export type Terms = LineTerms & PricedLine

function millsOf(amount: number | null | undefined): number | null {
  return typeof amount === 'number' ? toMills(amount) : null
}

/** The terms that the server holds for a booked line. */
export function bookedTerms(line: BookedLine): Terms {
  const { id, serviceId, duration, cleanupMinutes, listDuration, listCleanupMinutes, combination } = line
  return {
    ...PLAIN_TERMS,
    ...{ id, serviceId, duration, cleanupMinutes, listDuration, listCleanupMinutes },
    serviceName: filledIn({ en: line.serviceName }),
    listPriceMills: toMills(line.listPrice),
    priceKind: line.listPriceKind,
    agreedPriceMills: millsOf(line.agreedPrice),
    agreedDuration: line.agreedDuration,
    courseShareMills: millsOf(line.coursePrice),
    isPrepaid: line.isPrepaid,
    combinationId: combination?.id ?? null,
    combinationGroup: combination?.group ?? null,
    combinationShareMills: millsOf(combination?.price),
    combinationMinutes: combination?.duration ?? null,
  }
}

export type ArrangedLine = Terms & { edited: EditedLine }

/** The lines with their own terms, before they are combined. It passes over a service that the list lacks. */
function withTerms(list: PriceList, lines: EditedLine[], booked: BookedLine[]): ArrangedLine[] {
  return lines.flatMap((edited) => {
    const was = bookedAs(edited, lines, booked)
    const service = list.services.find(({ id }) => id === edited.serviceId)
    const own = was?.serviceId === edited.serviceId ? bookedTerms(was) : service && termsOf(service)
    const { price, duration } = agreedIn(edited, list.currency)
    return own ? [{ ...own, agreedPriceMills: millsOf(price), agreedDuration: duration, edited }] : []
  })
}

/** Brings together the lines that are done in one go. The server keeps the order that `treatments` has. */
export function inVisitOrder(list: PriceList, lines: EditedLine[], booked: BookedLine[] = []): EditedLine[] {
  const arranged = arrangeVisit(list, withTerms(list, lines, booked), booked.map(bookedTerms))
  return (arranged as ArrangedLine[]).map(({ edited }) => edited)
}

/** The lines as the server will store them. A booking keeps its combinations while its services stay the same. */
export function arrangedLines(
  list: PriceList,
  lines: EditedLine[],
  booked: BookedLine[] = [],
): ArrangedLine[] {
  const terms = withTerms(list, lines, booked)
  const hasSameServices = terms.length === booked.length && terms.every(({ id }) => id !== undefined)
  const hasSameLayout = terms.every(
    ({ id, agreedDuration }, at) => id === booked[at]?.id && agreedDuration === booked[at]?.agreedDuration,
  )
  if (hasSameServices && hasSameLayout) return terms
  // Both functions copy every field of a line, so the result still has `edited`.
  return layOut(
    list,
    hasSameServices ? terms : combine(list, terms, booked.map(bookedTerms)),
  ) as ArrangedLine[]
}
