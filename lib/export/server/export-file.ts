import { AppError } from '@/lib/api/errors'
import type { Download } from '@/lib/api/server/file-reply'
import { type Actor, recordChange } from '@/lib/changes/server/record-change'
import { write } from '@/lib/db/write'
import { formatNumber } from '@/lib/i18n/format'
import { type Translator, translatorFor } from '@/lib/i18n/load-messages'
import type { Locale } from '@/lib/i18n/locales'
import { phrase } from '@/lib/i18n/phrase'
import { loadSalon, type Salon } from '@/lib/salon/server/load-salon'
import { dateAt } from '@/lib/time/wall-clock'
import { type ExportFormat, type ExportKind, MAX_WORKBOOK_RECORDS } from '../constants'
import { toCsv } from '../csv'
import type { Sheet } from '../sheet'
import { toWorkbook } from '../workbook'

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
  /** For what grows with the salon's history: whether there are more records than this. */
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
  // Without the search text, which is mostly a client's name.
  const after = { exported: kind, fileFormat: format, exportedFrom: from, exportedTo: to }
  await write((tx) => recordChange(tx, { user, now }, { entity: 'export', action: 'created', after }))

  const today = dateAt(now, context.salon.settings.timeZone)
  const period = [...new Set([from, to])].filter(Boolean).join('_') || today
  return {
    name: `${context.t(`exports.kinds.${kind}`)}_${period}.${format}`,
    type: CONTENT_TYPES[format],
    chunks: format === 'csv' ? toCsv(contents) : toWorkbook(contents, locale === 'ar'),
  }
}
