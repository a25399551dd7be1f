/*
 * The columns of a file of clients, services or bookings. Exports write them and imports read them.
 *
 * Layout
 * - A text in four languages takes four columns, such as `name.de`, headed "Name (de)".
 * - A list is one cell per language with one item on each line. An item that a language lacks is an empty
 *   line, so that the lines of the four cells stay side by side.
 * - A visit takes one row per line. Its rows share `reference` and repeat the visit's own columns; `date`,
 *   `time` and the columns from `service` to `price` are the line's. So are those from `listPrice` to `isPrepaid`.
 *   `price` is before the discount, which spares an `agreedPrice`.
 * - `addOnTo` holds slugs, separated by commas. `advertising`, `combinations` and `isPrepaid` are not imported.
 *   An archived service has no `serviceSlug` and is found by its name.
 * - Dates, times and `createdAt` (date and time in one cell) are on the salon's wall clock. A birthday without
 *   a year is `31.12.` or `--12-31`. Durations are minutes. Any usual spelling of these and of amounts is read.
 * - Yes and no, status, source and language are their codes, or their labels in any of the four languages.
 * - Formulas: see `guardCell`. A workbook's text cells are never run, so they are neither guarded nor unguarded.
 */
import { type Locale, LOCALES } from '@/lib/platform/i18n/locales'
import type { MessageKey } from '@/lib/platform/i18n/message-types'

export const IMPORT_KINDS = ['clients', 'services', 'bookings', 'courses'] as const
export type ImportKind = (typeof IMPORT_KINDS)[number]

function inFour<Field extends string>(field: Field): `${Field}.${Locale}`[] {
  return LOCALES.map((language) => `${field}.${language}` as const)
}

/** What an export holds, in its order. */
export const EXPORT_COLUMNS = {
  clients: [
    'name',
    'phone',
    'secondPhone',
    'email',
    'birthday',
    'locale',
    'notes',
    'createdAt',
    'instagram',
    'alert',
    'isBlocked',
    'advertising',
  ],
  services: [
    'slug',
    ...inFour('name'),
    'categorySlug',
    ...inFour('category'),
    'price',
    'duration',
    'cleanupMinutes',
    'isActive',
    'requiresConsultation',
    ...inFour('description'),
    ...inFour('longDescription'),
    ...inFour('benefits'),
    ...inFour('includes'),
    ...inFour('preparation'),
    'imageUrl',
    'imageLarge',
    'courseVisits',
    'coursePrice',
    'courseMinDays',
    'courseRecommendedDays',
    'hasStandIns',
    'isLine',
    'priceKind',
    ...inFour('heading'),
    'addOnTo',
    'processingAfter',
    'processingMinutes',
    'isBookableOnline',
    'combinations',
    ...inFour('aftercare'),
  ],
  bookings: [
    'reference',
    'date',
    'time',
    'name',
    'phone',
    'email',
    'locale',
    'service',
    'serviceSlug',
    'therapist',
    'duration',
    'cleanupMinutes',
    'price',
    'discountPercent',
    'status',
    'noShow',
    'source',
    'hasChosenTherapist',
    'note',
    'createdAt',
    'listPrice',
    'agreedPrice',
    'priceKind',
    'combinations',
    'isPrepaid',
    'remark',
    'linkSource',
  ],
} as const

/**
 * What other systems' files hold besides. A service's text without a language stands in for all four. `health` joins
 * the alert and `details` the notes or the description, each behind its heading.
 */
const FOREIGN_COLUMNS = {
  clients: [
    'firstName',
    'middleName',
    'lastName',
    'dialCode',
    'birthYear',
    'birthMonth',
    'health',
    'details',
  ],
  services: [
    'name',
    'category',
    'description',
    'longDescription',
    'benefits',
    'includes',
    'preparation',
    'aftercare',
    'details',
  ],
  bookings: [
    'firstName',
    'lastName',
    'dialCode',
    'secondPhone',
    'endTime',
    'isCancelled',
    'health',
    'details',
  ],
  courses: [
    'name',
    'firstName',
    'lastName',
    'phone',
    'secondPhone',
    'email',
    'service',
    'courseVisits',
    'usedVisits',
    'visitsLeft',
    'price',
    'billing',
    'courseMinDays',
    'courseRecommendedDays',
    'notes',
    'health',
    'details',
  ],
} as const

export type ExportKind = keyof typeof EXPORT_COLUMNS
export type ExportColumn<Kind extends ExportKind> = (typeof EXPORT_COLUMNS)[Kind][number]
export type Column<Kind extends ImportKind = ImportKind> =
  ExportColumn<Kind & ExportKind> | (typeof FOREIGN_COLUMNS)[Kind][number]

const SHARED_FIELDS: Column[] = [
  'phone',
  'secondPhone',
  'email',
  'notes',
  'note',
  'remark',
  'alert',
  'health',
  'details',
]

/** Whether several columns may fill this field. */
export function takesSeveral(field: string): boolean {
  return SHARED_FIELDS.some((each) => each === field)
}

export function exportColumns(kind: ImportKind): readonly Column[] {
  return kind === 'courses' ? [] : EXPORT_COLUMNS[kind]
}

export function columnsOf(kind: ImportKind): Column[] {
  return [...FOREIGN_COLUMNS[kind], ...exportColumns(kind)]
}

export function columnHeading(t: (key: MessageKey) => string, column: Column): string {
  const [field, language] = column.split('.')
  const heading = t(`columns.${field}` as MessageKey)
  return language ? `${heading} (${language})` : heading
}
