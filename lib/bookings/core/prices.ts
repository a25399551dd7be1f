import { coinMills } from '@/lib/platform/money/mills'
import type { PriceKind } from '@/lib/salon/catalog/price-kinds'

export interface PricedLine {
  listPriceMills: number
  priceKind?: string
  combinationShareMills?: number | null
  courseShareMills?: number | null
  agreedPriceMills?: number | null
  isPrepaid?: boolean
}

/** The price that stands in for the list's: an agreed one wins over a course's share, and that over a combination's. */
function ownMills(line: PricedLine): number | null {
  return line.agreedPriceMills ?? line.courseShareMills ?? line.combinationShareMills ?? null
}

/** What a line costs before a member's discount. */
export function lineMills(line: PricedLine): number {
  return ownMills(line) ?? line.listPriceMills
}

/** What a visit costs before a member's discount. */
export function visitMills(lines: PricedLine[]): number {
  return lines.reduce((sum, line) => sum + lineMills(line), 0)
}

function isAgreed({ agreedPriceMills = null }: PricedLine): boolean {
  return agreedPriceMills !== null
}

/** What a visit costs after a member's discount. It spares agreed prices, and is rounded once for the whole visit. */
export function discountedMills(lines: PricedLine[], percent: number, currency: string): number {
  if (percent === 0) return visitMills(lines)
  const coin = coinMills(currency)
  const agreed = visitMills(lines.filter(isAgreed))
  return agreed + Math.round(((visitMills(lines) - agreed) * (100 - percent)) / (100 * coin)) * coin
}

/** `discountedMills` in SQL for the visit called `b`, so that large sums need not load each booking. */
export function discountedMillsSql(currency: string): string {
  const coin = `CASE WHEN b."discountPercent" = 0 THEN 1 ELSE ${coinMills(currency)} END`
  const unagreed = `CASE WHEN l."agreedPriceMills" IS NULL
    THEN COALESCE(l."courseShareMills", l."combinationShareMills", l."listPriceMills") ELSE 0 END`
  return `(
    SELECT COALESCE(SUM(l."agreedPriceMills"), 0)
      + (SUM(${unagreed}) * (100 - b."discountPercent") + 50 * ${coin}) / (100 * ${coin}) * ${coin}
    FROM "BookingLine" l WHERE l."bookingId" = b."id"
  )`
}

/** What to charge at the till: all but the shares of courses that are paid for apart from their visits. */
export function chargedMills(lines: PricedLine[], percent: number, currency: string): number {
  return discountedMills(
    lines.filter((line) => isAgreed(line) || !line.isPrepaid),
    percent,
    currency,
  )
}

/** The lines as the price list alone prices them, combinations included. `guestPrice` says when a guest sees these. */
export function asListed(lines: PricedLine[]): PricedLine[] {
  return lines.map(({ listPriceMills, priceKind, combinationShareMills }) => ({
    listPriceMills,
    priceKind,
    combinationShareMills,
  }))
}

export function listMills(lines: PricedLine[]): number {
  return visitMills(asListed(lines))
}

/** What combinations take off the list prices of the lines that they price. */
export function savedMills(lines: PricedLine[]): number {
  const combined = lines.filter((line) => !isAgreed(line) && (line.courseShareMills ?? null) === null)
  return combined.reduce((sum, line) => sum + line.listPriceMills - lineMills(line), 0)
}

/** How certain the price of these lines is. It is as open as the most open line that still has its list price. */
export function priceKindOf(lines: PricedLine[]): PriceKind {
  const kinds = lines.filter((line) => ownMills(line) === null).map(({ priceKind }) => priceKind)
  return kinds.includes('on-request') ? 'on-request' : kinds.includes('from') ? 'from' : 'fixed'
}
