import { type Locale, LOCALES, type Localized, type PartlyLocalized } from '@/lib/platform/i18n/locales'
import { paced } from '@/lib/platform/runtime/in-chunks'
import { fromMills } from '@/lib/platform/money/mills'
import { cleanLine } from '@/lib/platform/text/clean'
import { slugify } from '@/lib/platform/text/slug'
import type { CourseOffer } from '@/lib/salon/catalog/course-offer'
import { MAX_DESCRIPTION_LENGTH, MAX_NAME_LENGTH, perLanguage } from '@/lib/salon/catalog/fields'
import { pointsFromTexts } from '@/lib/salon/catalog/points'
import { fitsInADay, MAX_ITEM_LENGTH, MAX_LIST_ITEMS } from '@/lib/salon/catalog/service-schemas'
import { imageUrl } from '@/lib/salon/images/schemas'
import { MAX_NEW_SERVICES } from '../../limits'
import { refusal } from '../../refusal'
import type { RowReport } from '../../schemas'
import { readYesNo } from '../cells/words'
import type { Cell } from '../read/grid'
import { type Context, remark, RowReader } from './row-reader'
import { minutesIn } from './row-values'
import { type ListedPrice, readCleanUp, readCourseOffer, readLength, readListedPrice } from './service-terms'
import type { Table } from './table'

const MAX_LONG_TEXT = 6000
const MAX_ADVICE = 2000
const MAX_SLUG_LIST = 30_000

type TextField =
  'name' | 'heading' | 'category' | 'description' | 'longDescription' | 'preparation' | 'aftercare'

/** A service as the file has it. A text is empty in the languages that the file lacks. */
export interface ServiceDraft extends Record<TextField, Localized>, ListedPrice {
  slug: string
  categorySlug: string
  benefits: Localized[]
  includes: Localized[]
  isLine: boolean
  /** The slugs of the services that it goes with. */
  addOnTo: string[]
  processingAfter: number
  processingMinutes: number
  isBookableOnline: boolean
  duration: number
  cleanupMinutes: number
  imageUrl?: string
  imageLarge?: string
  isActive: boolean
  requiresConsultation: boolean
  hasStandIns: boolean
  course?: CourseOffer
  /** The rows that it joins, if it is to be a combination. */
  parts?: ServiceDraft[]
  report: RowReport
}

export function anyText(text: PartlyLocalized, preferred: Locale): string {
  return text[preferred] || (LOCALES.map((language) => text[language]).find(Boolean) ?? '')
}

/** Reads a text in each language. A column without a language counts as the salon's. */
function readText(row: RowReader, field: TextField, limit: number): Localized {
  const isLine = field === 'name' || field === 'heading' || field === 'category'
  const read = (column: Parameters<RowReader['text']>[0]): string =>
    isLine ? row.text(column, limit) : row.paragraphs(column, limit)
  const plain =
    field === 'description' ? row.notes(field, limit, 'details') : field === 'heading' ? '' : read(field)
  const text = perLanguage((language) => read(`${field}.${language}`))
  const free = [row.context.settings.locale, ...LOCALES].find((language) => !text[language])
  return free && plain ? { ...text, [free]: plain } : text
}

function readList(row: RowReader, field: 'benefits' | 'includes'): Localized[] {
  const texts = perLanguage((language) => {
    const cell =
      row.cell(`${field}.${language}`) ?? (language === row.context.settings.locale ? row.cell(field) : '')
    // Read only the first lines, since a cell can hold millions.
    return String(cell ?? '')
      .split('\n', 10 * MAX_LIST_ITEMS)
      .join('\n')
  })
  const items = pointsFromTexts(texts)
  const isTooLong = items.some((item) => Object.values(item).some((text) => text.length > MAX_ITEM_LENGTH))
  if (isTooLong || items.length > MAX_LIST_ITEMS)
    row.skip(remark('longList', { items: MAX_LIST_ITEMS, limit: MAX_ITEM_LENGTH }))
  return items
}

/** The fields that only a service with a page of its own has. A file without them is a price list. */
const PAGE_FIELD = /^(description|longDescription|benefits|includes|image)/

function isPriceList({ places, filled }: Table): boolean {
  return ![...places].some(
    ([field, columns]) => PAGE_FIELD.test(field) && columns.some((place) => filled.has(place)),
  )
}

function readService(row: RowReader): ServiceDraft {
  const { settings, table } = row.context
  const picture = (cell: Cell): string | undefined => imageUrl.safeParse(cell).data
  const name = readText(row, 'name', MAX_NAME_LENGTH)
  if (anyText(name, settings.locale).length < 2) row.skip(remark('noName'))
  const price = readListedPrice(row)
  const duration = readLength(row)
  const draft: ServiceDraft = {
    name,
    slug: slugify(row.text('slug', 200)),
    category: readText(row, 'category', MAX_NAME_LENGTH),
    categorySlug: slugify(row.text('categorySlug', 200)),
    description: readText(row, 'description', MAX_LONG_TEXT),
    longDescription: readText(row, 'longDescription', MAX_LONG_TEXT),
    preparation: readText(row, 'preparation', MAX_ADVICE),
    aftercare: readText(row, 'aftercare', MAX_ADVICE),
    benefits: readList(row, 'benefits'),
    includes: readList(row, 'includes'),
    heading: readText(row, 'heading', MAX_NAME_LENGTH),
    isLine: row.strict('isLine', readYesNo) ?? isPriceList(table),
    ...(price ?? { priceMills: 0, priceKind: 'fixed', isAddOn: false }),
    addOnTo: row.text('addOnTo', MAX_SLUG_LIST).split(',').map(slugify).filter(Boolean),
    processingAfter: row.strict('processingAfter', minutesIn(row, 'processingAfter', 0)) ?? 0,
    processingMinutes: row.strict('processingMinutes', minutesIn(row, 'processingMinutes', 0)) ?? 0,
    isBookableOnline: row.strict('isBookableOnline', readYesNo) ?? true,
    duration: duration ?? 0,
    cleanupMinutes: readCleanUp(row) ?? 0,
    imageUrl: row.lenient('imageUrl', picture),
    imageLarge: row.lenient('imageLarge', picture),
    isActive: row.strict('isActive', readYesNo) ?? true,
    requiresConsultation: row.strict('requiresConsultation', readYesNo) ?? false,
    hasStandIns: row.lenient('hasStandIns', readYesNo) ?? false,
    course: readCourseOffer(row),
    report: row.report,
  }
  if (!fitsInADay(draft)) row.skip(remark('unreadable', row.about('duration')))
  if (draft.processingAfter + draft.processingMinutes > draft.duration && !row.isSkipped)
    row.skip(remark('unreadable', row.about('processingMinutes')))
  if (duration && duration < 5) row.warn(remark('veryShort', { ...row.about('duration'), minutes: duration }))
  // A long description moves to the long text, if that is free.
  for (const language of LOCALES)
    if (draft.description[language].length > MAX_DESCRIPTION_LENGTH && draft.longDescription[language])
      row.skip(
        remark('tooLong', {
          ...row.about('description', draft.description[language]),
          limit: MAX_DESCRIPTION_LENGTH,
        }),
      )
  row.report.values = {
    name: anyText(name, settings.locale),
    category: anyText(draft.category, settings.locale),
    price: price ? fromMills(price.priceMills) : null,
    duration: duration ?? null,
    description: anyText(draft.description, settings.locale),
  }
  if (draft.priceKind !== 'fixed') row.report.values.priceKind = draft.priceKind
  if (!draft.isBookableOnline && !row.isSkipped) row.report.reasons.push(remark('staffOnly'))
  return draft
}

/** A row with nothing but a text heads the rows below it, unless the file has a column of categories elsewhere. */
function headingIn(row: RowReader): string | undefined {
  const text = row.loneCell
  const field = row.context.table.places.has('category') ? 'category' : 'name'
  const isHeading = typeof text === 'string' && text === row.cell(field) && !row.isSkipped
  return isHeading ? cleanLine(text).slice(0, MAX_NAME_LENGTH) : undefined
}

export async function serviceDrafts(
  context: Context,
): Promise<{ drafts: ServiceDraft[]; rows: RowReport[] }> {
  if (context.table.lines.length > MAX_NEW_SERVICES)
    throw refusal('tooManyServices', { limit: MAX_NEW_SERVICES })
  const all: ServiceDraft[] = []
  const headings: RowReport[] = []
  for await (const line of paced(context.table.lines)) {
    const row = new RowReader(context, line)
    const name = headingIn(row)
    if (name) {
      headings.push({
        ...row.report,
        outcome: 'skip',
        values: { name },
        reasons: [remark('categoryHeading')],
      })
      continue
    }
    const draft = readService(row)
    const above = headings.at(-1)?.values.name
    if (above && !anyText(draft.category, context.settings.locale))
      draft.category[context.settings.locale] = draft.report.values.category = String(above)
    all.push(draft)
  }
  const earlier = new Map<string, number>()
  for (const { slug, name, category, priceMills, duration, report } of all) {
    if (report.outcome === 'skip') continue
    const key = slug || JSON.stringify([name, category, priceMills, duration]).toLowerCase()
    const row = earlier.get(key)
    if (row) Object.assign(report, { outcome: 'match', reasons: [remark('sameAsRow', { row })] })
    else earlier.set(key, report.row)
  }
  return {
    drafts: all.filter(({ report }) => report.outcome === 'create'),
    rows: [...headings, ...all.map(({ report }) => report)],
  }
}
