import { exportRoute } from '@/lib/api/server/export-route'
import { listExportQuery } from '@/lib/transfer/export/schemas'
import { clientsExport } from '@/lib/transfer/export/server/clients-export'

export const GET = exportRoute('Export clients', listExportQuery, clientsExport)
