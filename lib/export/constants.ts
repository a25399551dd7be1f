export const EXPORT_KINDS = ['bookings', 'clients', 'services', 'report'] as const
export type ExportKind = (typeof EXPORT_KINDS)[number]

export const EXPORT_FORMATS = ['xlsx', 'csv'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

/** A workbook is put together in memory and in one go. CSV is streamed. */
export const MAX_WORKBOOK_RECORDS = 10_000
