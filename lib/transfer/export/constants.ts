export const EXPORT_KINDS = ['bookings', 'clients', 'services', 'report'] as const
export type ExportKind = (typeof EXPORT_KINDS)[number]

export const EXPORT_FORMATS = ['xlsx', 'csv'] as const
export type ExportFormat = (typeof EXPORT_FORMATS)[number]

/** The most records in a workbook. Excel shows about a million rows, and a visit takes one for each line. */
export const MAX_WORKBOOK_RECORDS = 200_000
