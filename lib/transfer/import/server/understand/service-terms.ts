import { fromMills, toMills } from '@/lib/platform/money/mills'
import { latinDigits } from '@/lib/platform/text/clean'
import { type CourseOffer, courseOfferIn, USUAL_INTERVALS } from '@/lib/salon/catalog/course-offer'
import type { PriceKind } from '@/lib/salon/catalog/price-kinds'
import { newPriceIn } from '@/lib/salon/catalog/typed-price'
import { readCount, readMills } from '../cells/amounts'
import { readPriceKind } from '../cells/words'
import type { Cell } from '../read/grid'
import { type Context, headingOf, remark, type RowReader } from './row-reader'
import { minutesIn } from './row-values'

/** The length of each line of a price list that gives none. */
export const USUAL_MINUTES = 30

export interface ListedPrice {
  priceMills: number
  priceKind: PriceKind
  /** Whether it goes with the treatments of its category, as `+15` says. */
  isAddOn: boolean
}

/** Reads a price as an amount or, failing that, as it would be typed into the price list: `ab 45`, `65-95`. */
export function priceIn({ settings, decimalMark }: Context, cell: Cell): ListedPrice | undefined {
  const priceMills = readMills(cell, settings.currency, decimalMark)
  if (priceMills !== undefined) return { priceMills, priceKind: 'fixed', isAddOn: /^\s*\+/.test(`${cell}`) }
  const typed = newPriceIn(settings.currency).safeParse(`${cell}`).data
  return typed && { priceMills: toMills(typed.price), priceKind: typed.priceKind, isAddOn: typed.isAddOn }
}

export function readListedPrice(row: RowReader): ListedPrice | undefined {
  const listed = row.required('price', (cell) => priceIn(row.context, cell))
  const priceKind = row.strict('priceKind', readPriceKind)
  return listed && { ...listed, priceKind: priceKind ?? listed.priceKind }
}

/** Reads a line's length. Of a range such as `45-60`, the diary must keep the longer free. */
export function readLength(row: RowReader): number | undefined {
  if (!row.context.table.places.has('duration')) {
    row.warn(remark('usualLength', { minutes: USUAL_MINUTES }))
    return USUAL_MINUTES
  }
  const minutes = minutesIn(row, 'duration', 1)
  return row.required(
    'duration',
    (cell) => minutes(cell) ?? minutes(`${cell}`.replace(/^\s*\d+ ?(-|–|bis|to) ?/, '')),
  )
}

/** Reads the clean-up time, which Fresha words as "10m blocked time after". */
export function readCleanUp(row: RowReader): number | undefined {
  const minutes = minutesIn(row, 'cleanupMinutes', 0)
  const bare = (cell: Cell): Cell =>
    typeof cell === 'string' ? cell.replace(/ blocked time( after)?$/i, '') : cell
  return row.lenient('cleanupMinutes', (cell) => minutes(bare(cell)))
}

/** Reads a course offer. A heading such as "6er-Paket" gives the number of visits, and the usual intervals stand in. */
export function readCourseOffer(row: RowReader): CourseOffer | undefined {
  const fields = ['courseVisits', 'coursePrice', 'courseMinDays', 'courseRecommendedDays'] as const
  if (fields.every((field) => row.cell(field) === undefined)) return undefined
  const { settings, decimalMark, table } = row.context
  const [written, priceMills, minDays, recommendedDays] = fields.map((field) =>
    row.lenient(field, (cell) =>
      field === 'coursePrice' ? readMills(cell, settings.currency, decimalMark) : readCount(cell),
    ),
  )
  const visits = written ?? /\d+/.exec(latinDigits(headingOf(table, 'coursePrice')))?.[0]
  const price = priceMills === undefined ? undefined : fromMills(priceMills)
  const lacksIntervals = minDays === undefined && recommendedDays === undefined
  const intervals = lacksIntervals ? USUAL_INTERVALS : { minDays, recommendedDays }
  const offer = courseOfferIn(settings.currency).safeParse({ visits, price, ...intervals }).data
  if (!offer) row.warn(remark('badCourse'))
  else if (lacksIntervals) row.warn(remark('usualIntervals', { visits: offer.visits, ...USUAL_INTERVALS }))
  return offer
}
