import { z } from 'zod'
import { layOut } from '@/lib/bookings/core/arrange-visit'
import { combine } from '@/lib/bookings/core/combine'
import { type LineTerms, termsOf } from '@/lib/bookings/core/line-terms'
import { lineMills, priceKindOf } from '@/lib/bookings/core/prices'
import { assertNoLoneAddOn, bookableService } from '@/lib/bookings/core/server/resolve-visit'
import { fieldError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { toMills } from '@/lib/platform/money/mills'
import { priceIn } from '@/lib/platform/money/schemas'
import { DAY_MINUTES } from '@/lib/platform/time/dates'
import { parseInput } from '@/lib/platform/http/server/read-input'
import { priceList } from '@/lib/salon/catalog/server/public-catalog'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { claimMinutes } from '@/lib/scheduling/lengths'
import type { Treatment } from '../schemas'

/** The booked line that each treatment stands for: the one with its id, else one of its service that none names. */
function matchLines(booked: LineTerms[], treatments: Treatment[]): (LineTerms | undefined)[] {
  const left = new Set(booked)
  const take = (line: LineTerms | undefined): LineTerms | undefined =>
    line && left.delete(line) ? line : undefined
  const named = treatments.map(({ id }, position) => {
    const line = id && take(booked.find((each) => each.id === id))
    if (id && !line) throw fieldError(`treatments.${position}.id`, phrase('booking.unknownLine'))
    return line || undefined
  })
  return treatments.map(
    ({ serviceId }, position) =>
      named[position] ?? take([...left].find((line) => line.serviceId === serviceId)),
  )
}

interface Wanted {
  /** The request's `price` or `duration`, and its `agreedPrice` or `agreedDuration`. */
  plain: number | null | undefined
  exact: number | null | undefined
}

/**
 * What is agreed after a request. A plain value that the line has already is no news, so that a booking can be sent
 * back as it was read. `settles` says that repeating it is an agreement all the same.
 */
function agreedAfter(
  { plain, exact }: Wanted,
  was: { present: number; agreed: number | null } | undefined,
  settles = false,
): number | null {
  if (!was) return exact === undefined ? (plain ?? null) : exact
  if (plain !== undefined && plain !== was.present) return plain
  if (exact !== undefined) return exact
  return settles ? (plain ?? was.agreed) : was.agreed
}

function readMills(
  typed: Treatment['price'],
  field: string,
  currency: string,
  present: number | undefined,
): number | null | undefined {
  if (typed === undefined || typed === null) return typed
  // A price that was stored under another currency may have more decimals than today's.
  if (typeof typed === 'number' && toMills(typed) === present) return present
  return toMills(parseInput(z.object({ [field]: priceIn(currency) }), { [field]: typed })[field] ?? 0)
}

function editLine(salon: Salon, treatment: Treatment, was: LineTerms | undefined, path: string): LineTerms {
  const { serviceId = was?.serviceId } = treatment
  const isKept = was !== undefined && was.serviceId === serviceId
  const field = `${path}.serviceId`
  if (!serviceId) throw fieldError(field, phrase('validation.required'))
  const line = isKept
    ? was
    : { ...termsOf(bookableService(salon, serviceId, { field, isByStaff: true })), id: was?.id }
  const mills = (name: 'price' | 'agreedPrice'): number | null | undefined =>
    readMills(treatment[name], `${path}.${name}`, salon.settings.currency, was && lineMills(was))
  return {
    ...line,
    agreedPriceMills: agreedAfter(
      { plain: mills('price'), exact: mills('agreedPrice') },
      was && { present: lineMills(was), agreed: line.agreedPriceMills },
      !isKept || priceKindOf([line]) !== 'fixed',
    ),
    agreedDuration: agreedAfter(
      { plain: treatment.duration, exact: treatment.agreedDuration },
      was && { present: was.duration, agreed: line.agreedDuration },
      !isKept,
    ),
  }
}

/**
 * The lines that a booking has with these treatments, in their order. A swapped line keeps its id, but nothing that
 * was agreed for its former service. Combinations are chosen again only if the services change.
 */
export function editLines(salon: Salon, booked: LineTerms[], treatments: Treatment[]): LineTerms[] {
  const list = priceList(salon)
  const matched = matchLines(booked, treatments)
  let lines = treatments.map((treatment, position) =>
    editLine(salon, treatment, matched[position], `treatments.${position}`),
  )
  const isKept = (was: LineTerms): boolean =>
    lines.some(({ id, serviceId }) => id === was.id && serviceId === was.serviceId)
  const hasSameServices = lines.length === booked.length && booked.every(isKept)
  // Laying out again would apply today's price list to a visit of which only a price has changed.
  const hasSameLayout = lines.every(
    ({ id, agreedDuration }, position) =>
      id === booked[position]?.id && agreedDuration === booked[position]?.agreedDuration,
  )
  if (hasSameServices && hasSameLayout) return lines

  if (!hasSameServices) {
    assertNoLoneAddOn(salon, lines, 'treatments')
    // No line has the id 0, so a swapped line breaks the combination that it was in.
    const formerLines = booked.map((was) => (isKept(was) ? was : { ...was, id: 0 }))
    lines = combine(list, lines, formerLines)
  }
  lines = layOut(list, lines)
  if (lines.reduce((sum, line) => sum + claimMinutes(line), 0) >= DAY_MINUTES) {
    throw fieldError('treatments', phrase('booking.tooLong'))
  }
  return lines
}
