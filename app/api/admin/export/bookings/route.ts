import { bookingsExportQuery } from '@/lib/export/schemas'
import { exportRoute } from '@/lib/export/server/export-route'
import { bookingsExport } from '@/lib/export/server/bookings-export'

export const GET = exportRoute('Export bookings, one row per treatment', bookingsExportQuery, bookingsExport)
