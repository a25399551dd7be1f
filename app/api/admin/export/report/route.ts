import { reportExportQuery } from '@/lib/export/schemas'
import { exportRoute } from '@/lib/export/server/export-route'
import { reportExport } from '@/lib/export/server/report-export'

export const GET = exportRoute('Export the report on a period', reportExportQuery, reportExport)
