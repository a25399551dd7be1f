import { exportRoute } from '@/lib/api/server/export-route'
import { bookingsExportQuery } from '@/lib/transfer/export/schemas'
import { bookingsExport } from '@/lib/transfer/export/server/bookings-export'

export const GET = exportRoute('Export bookings, one row per treatment', bookingsExportQuery, bookingsExport)
