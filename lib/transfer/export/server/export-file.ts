import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import { write } from '@/lib/platform/db/write'
import { AppError } from '@/lib/platform/http/errors'
import type { Download } from '@/lib/platform/http/server/file-reply'
import { formatNumber } from '@/lib/platform/i18n/format'
import { type Translator, translatorFor } from '@/lib/platform/i18n/load-messages'
import type { Locale } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { dateAt } from '@/lib/platform/time/wall-clock'
import { loadSalon, type Salon } from '@/lib/salon/settings/server/load-salon'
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

  const today = dateAt(now, context.salon.settings.timeZone)
  const period = [...new Set([from, to])].filter(Boolean).join('_') || today
  return {
    name: `${context.t(`exports.kinds.${kind}`)}_${period}.${format}`,
    type: CONTENT_TYPES[format],
    chunks: format === 'csv' ? toCsv(contents) : toWorkbook(contents, locale === 'ar'),
  }
}
