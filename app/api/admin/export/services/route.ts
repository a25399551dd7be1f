import { listExportQuery } from '@/lib/export/schemas'
import { exportRoute } from '@/lib/export/server/export-route'
import { servicesExport } from '@/lib/export/server/services-export'

export const GET = exportRoute('Export services', listExportQuery, servicesExport)
