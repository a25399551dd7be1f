import { exportRoute } from '@/lib/api/server/export-route'
import { reportExportQuery } from '@/lib/transfer/export/schemas'
import { reportExport } from '@/lib/transfer/export/server/report-export'

export const GET = exportRoute('Export the report on a period', reportExportQuery, reportExport)
