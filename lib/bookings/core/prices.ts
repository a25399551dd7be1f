import { fromCents, toCents } from '@/lib/platform/money/cents'

interface PricedLine {
  listPriceCents: number
  courseShareCents?: number | null
}

/** What a line costs before a member's discount. */
export function lineCents({ listPriceCents, courseShareCents }: PricedLine): number {
  return courseShareCents ?? listPriceCents
}

/** What a visit costs. A member's discount is rounded once, on the whole. */
export function visitCents(lines: PricedLine[], discountPercent = 0): number {
  const cents = lines.reduce((sum, line) => sum + lineCents(line), 0)
  return Math.round((cents * (100 - discountPercent)) / 100)
}

/** `visitCents` in SQL for the booking called `b`, so that large sums need not load each booking. */
export const VISIT_CENTS_SQL = `(
  (SELECT SUM(COALESCE(l."courseShareCents", l."listPriceCents")) FROM "BookingLine" l WHERE l."bookingId" = b."id")
    * (100 - b."discountPercent") + 50
) / 100`

/** The price that a guest is shown. A course's share would tell whoever booked in her name that she has a course. */
export function listCents(lines: PricedLine[]): number {
  return visitCents(lines.map(({ listPriceCents }) => ({ listPriceCents })))
}

/** `visitCents` for a screen, where prices are in the salon's currency. */
export function visitPrice(lines: { price: number }[], discountPercent = 0): number {
  return fromCents(
    visitCents(
      lines.map(({ price }) => ({ listPriceCents: toCents(price) })),
      discountPercent,
    ),
  )
}
