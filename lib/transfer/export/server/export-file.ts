import { unparse } from 'papaparse'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import { write } from '@/lib/platform/db/write'
import { AppError } from '@/lib/platform/http/errors'
import type { Download } from '@/lib/platform/http/server/file-reply'
import { formatNumber } from '@/lib/platform/i18n/format'
import { type Translator, translatorFor } from '@/lib/platform/i18n/load-messages'
import type { Locale } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { amountDigits } from '@/lib/platform/money/mills'
import { dateAt } from '@/lib/platform/time/wall-clock'
import { loadSalon, type Salon } from '@/lib/salon/settings/server/load-salon'
import { guardCell } from '@/lib/transfer/import/formula-guard'
import { type ExportFormat, type ExportKind, MAX_WORKBOOK_RECORDS } from '../constants'
import type { Sheet, Value } from '../sheet'
import { toWorkbook } from './workbook'

/** Without this mark, Excel reads UTF-8 as the Western encoding. */
const BYTE_ORDER_MARK = '\uFEFF'
const NEWLINE = '\r\n'

/** Writes a value as a German Excel reads it. The formula guard also keeps a phone number from becoming a number. */
function toText(value: Value, currency: string): string {
  if (value === null) return ''
  if (typeof value === 'string') return guardCell(value)
  if (typeof value === 'number') return String(value).replace('.', ',')
  if ('amount' in value) return amountDigits(value.amount, currency).replace('.', ',')
  return [value.date?.split('-').reverse().join('.'), value.time].filter(Boolean).join(' ')
}

function toLines(rows: Value[][], currency: string): string {
  if (rows.length === 0) return ''
  return (
    unparse(
      rows.map((row) => row.map((value) => toText(value, currency))),
      { delimiter: ';', newline: NEWLINE },
    ) + NEWLINE
  )
}

/** Writes sheets as CSV. Several stand one below the other, each under its title. */
async function* toCsv(sheets: Sheet[], currency: string): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder()
  for (const [index, { title, headings, batches }] of sheets.entries()) {
    const head = toLines(sheets.length > 1 ? [[title], headings] : [headings], currency)
    yield encoder.encode((index === 0 ? BYTE_ORDER_MARK : NEWLINE) + head)
    for await (const rows of batches) yield encoder.encode(toLines(rows, currency))
  }
}

const CONTENT_TYPES: Record<ExportFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
}

export interface ExportContext {
  salon: Salon
  t: Translator
  locale: Locale
  now: Date
}

export interface ExportSource<Query> {
  kind: ExportKind
  sheets(query: Query, context: ExportContext): Sheet[] | Promise<Sheet[]>
  /** Whether there are more records than the limit. Only exports that grow with the salon's history need it. */
  exceeds?(limit: number, query: Query, context: ExportContext): Promise<boolean>
}

export interface ExportQuery {
  format: ExportFormat
  date?: string
  from?: string
  to?: string
}

export async function exportFile<Query>(
  { kind, sheets, exceeds }: ExportSource<Query>,
  query: Query & ExportQuery,
  { user, now, locale }: Actor & { locale: Locale },
): Promise<Download> {
  const { format, date, from = date, to = date } = query
  const context = { salon: await loadSalon(), t: await translatorFor(locale), locale, now }
  if (format === 'xlsx' && (await exceeds?.(MAX_WORKBOOK_RECORDS, query, context))) {
    const message = phrase('exports.tooMany', { limit: formatNumber(MAX_WORKBOOK_RECORDS, locale) })
    throw new AppError('too_large', { message })
  }
  const contents = await sheets(query, context)
  // The log entry leaves out the search text, which is mostly a client's name.
  const after = { exported: kind, fileFormat: format, exportedFrom: from, exportedTo: to }
  await write((tx) => recordChange(tx, { user, now }, { entity: 'export', action: 'created', after }))

  const { timeZone, currency } = context.salon.settings
  const today = dateAt(now, timeZone)
  const period = [...new Set([from, to])].filter(Boolean).join('_') || today
  return {
    name: `${context.t(`exports.kinds.${kind}`)}_${period}.${format}`,
    type: CONTENT_TYPES[format],
    chunks: format === 'csv' ? toCsv(contents, currency) : toWorkbook(contents, currency, locale === 'ar'),
  }
}
