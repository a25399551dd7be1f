import { listExportQuery } from '@/lib/export/schemas'
import { exportRoute } from '@/lib/export/server/export-route'
import { clientsExport } from '@/lib/export/server/clients-export'

export const GET = exportRoute('Export clients', listExportQuery, clientsExport)
