import { coinMills, fromMills, toMills } from '@/lib/platform/money/mills'

export interface PricedLine {
  listPriceMills: number
  courseShareMills?: number | null
}

/** What a line costs before a member's discount. */
export function lineMills({ listPriceMills, courseShareMills }: PricedLine): number {
  return courseShareMills ?? listPriceMills
}

/** What a visit costs before a member's discount. */
export function visitMills(lines: PricedLine[]): number {
  return lines.reduce((sum, line) => sum + lineMills(line), 0)
}

/** What is left after a member's discount. Apply it to the whole visit, so that it is rounded once. */
export function discountedMills(mills: number, percent: number, currency: string): number {
  const coin = coinMills(currency)
  return percent === 0 ? mills : Math.round((mills * (100 - percent)) / (100 * coin)) * coin
}

/** `discountedMills` in SQL for the visit called `b`, so that large sums need not load each booking. */
export function discountedMillsSql(currency: string): string {
  const coin = `CASE WHEN b."discountPercent" = 0 THEN 1 ELSE ${coinMills(currency)} END`
  return `(
    (SELECT SUM(COALESCE(l."courseShareMills", l."listPriceMills")) FROM "BookingLine" l WHERE l."bookingId" = b."id")
      * (100 - b."discountPercent") + 50 * ${coin}
  ) / (100 * ${coin}) * ${coin}`
}

/** What a visit costs by the price list. `guestPrice` says when a guest sees this and when her own price. */
export function listMills(lines: PricedLine[]): number {
  return visitMills(lines.map(({ listPriceMills }) => ({ listPriceMills })))
}

/** `visitMills` for a screen, where prices are in the salon's currency. */
export function visitPrice(lines: { price: number }[]): number {
  return fromMills(visitMills(lines.map(({ price }) => ({ listPriceMills: toMills(price) }))))
}
