import { type Terms, termsIn, usualTerms } from '@/lib/bookings/courses/terms'
import type { Localized } from '@/lib/platform/i18n/locales'
import { groupBy } from '@/lib/platform/lists/group-by'
import { fromMills } from '@/lib/platform/money/mills'
import { latinDigits } from '@/lib/platform/text/clean'
import { fold } from '@/lib/platform/text/fold'
import type { CourseOffer } from '@/lib/salon/catalog/course-offer'
import { MAX_NAME_LENGTH } from '@/lib/salon/catalog/fields'
import { offerOf } from '@/lib/salon/catalog/server/course-offer-columns'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { readCount, readMills } from '../cells/amounts'
import { readBilling } from '../cells/words'
import type { PackedLine } from '../read/grid'
import { foldedNames } from './catalogue-plan'
import { readRemarks } from './client-rows'
import { type ClientDraft, clientDraft } from './match-people'
import { type Context, remark, RowReader } from './row-reader'
import { readPerson } from './row-values'

/** What a course is sold for: a service, or a combination of fixed services. */
interface Subject {
  name: Localized
  serviceIds: number[]
  offer: CourseOffer | null
}

export interface CourseDraft {
  client: ClientDraft
  /** The treatment as the file names it. */
  written: string
  /** It is missing if the row is skipped. */
  course?: Subject & { terms: Terms }
}

function subjectsByName({ services, combinations }: Salon): Map<string, Subject[]> {
  const subjects = [
    ...services.map((row) => ({ row, serviceIds: [row.id] })),
    ...combinations
      .filter(({ pick }) => !pick)
      .map((row) => ({ row, serviceIds: row.serviceIds as number[] })),
  ].flatMap(({ row, serviceIds }) =>
    row.archivedAt ? [] : { name: row.name as Localized, serviceIds, offer: offerOf(row) },
  )
  return groupBy(subjects, ({ name }) => foldedNames(name))
}

/** Reads how many visits a course has and how many are used, from any two of its counts or from "3 von 6". */
function readCounts(row: RowReader, offer: CourseOffer | null): { visitCount?: number; usedVisits?: number } {
  const [used, outOf] =
    row.strict('usedVisits', (cell) =>
      /^(\d+)(?:[.,]0+)?(?:\s*(?:\/|of|von|من)\s*(\d+))?$/i.exec(latinDigits(`${cell}`).trim())?.slice(1),
    ) ?? []
  const left = row.strict('visitsLeft', readCount)
  const sum = used === undefined || left === undefined ? undefined : Number(used) + left
  const visitCount = row.strict('courseVisits', readCount) ?? (outOf ? Number(outOf) : (sum ?? offer?.visits))
  if (visitCount === undefined) return row.skip(remark('courseLacks')) ?? {}
  if ([sum, outOf].some((count) => count !== undefined && Number(count) !== visitCount))
    row.skip(remark('countsDiffer'))
  return { visitCount, usedVisits: used === undefined ? visitCount - (left ?? visitCount) : Number(used) }
}

/** Reads a course's terms. The offer's price stands in only for as many visits as the offer has. */
function readTerms(row: RowReader, offer: CourseOffer | null): Terms | undefined {
  const { settings, decimalMark, choices } = row.context
  const usual = usualTerms(offer)
  const { visitCount, usedVisits = 0 } = readCounts(row, offer)
  const priceMills = row.strict('price', (cell) => readMills(cell, settings.currency, decimalMark))
  const price =
    priceMills === undefined
      ? visitCount === offer?.visits
        ? offer?.price
        : undefined
      : fromMills(priceMills)
  if (priceMills === undefined && row.context.table.places.has('price'))
    row.warn(remark('noPrice', row.about('price')))
  const billing = row.strict('billing', readBilling) ?? choices.billing ?? usual.billing
  const recommendedDays = row.lenient('courseRecommendedDays', readCount) ?? usual.recommendedDays
  const minDays = row.lenient('courseMinDays', readCount) ?? Math.min(usual.minDays, recommendedDays)
  if (row.isSkipped || visitCount === undefined) return undefined
  if (usedVisits >= visitCount) return row.skip(remark('courseOver'))
  if (price === undefined) return row.skip(remark('courseLacks'))
  const terms = termsIn(settings.currency).safeParse({
    visitCount,
    usedVisits,
    price,
    billing,
    minDays,
    recommendedDays,
  })
  return terms.data ?? row.skip(remark('badCourse'))
}

export function courseReader(context: Context, salon: Salon): (line: PackedLine) => CourseDraft {
  const subjects = subjectsByName(salon)
  return (line) => {
    const row = new RowReader(context, line)
    const person = readPerson(row)
    const remarks = readRemarks(row)
    const written = row.text('service', MAX_NAME_LENGTH)
    const named = subjects.get(fold(written)) ?? []
    const offered = named.filter(({ offer }) => offer)
    const [subject, another] = offered.length > 0 ? offered : named
    if (!written) row.skip(remark('missing', row.about('service')))
    else if (!subject || another)
      row.skip(remark(another ? 'whichService' : 'noSuchService', { name: written }))
    const terms = row.isSkipped ? undefined : readTerms(row, subject?.offer ?? null)
    const { report } = row
    report.values = { name: person.name, phone: person.phone, service: written }
    if (terms)
      Object.assign(report.values, {
        visits: `${terms.usedVisits}/${terms.visitCount}`,
        price: terms.price,
        billing: terms.billing,
      })
    return {
      client: clientDraft(person, report, remarks, [fold(written)]),
      written,
      course: subject && terms && { ...subject, terms },
    }
  }
}
