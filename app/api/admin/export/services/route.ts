import { exportRoute } from '@/lib/api/server/export-route'
import { listExportQuery } from '@/lib/transfer/export/schemas'
import { servicesExport } from '@/lib/transfer/export/server/services-export'

export const GET = exportRoute('Export services', listExportQuery, servicesExport)
