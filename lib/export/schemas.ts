import { z } from 'zod'
import { bookingFilter, hasDatesInOrder } from '@/lib/booking/admin-schemas'
import { reportQuery } from '@/lib/reports/schemas'
import { paging } from '@/lib/validation/fields'
import { EXPORT_FORMATS, MAX_WORKBOOK_RECORDS } from './constants'

const format = z
  .enum(EXPORT_FORMATS)
  .default('csv')
  .meta({
    description: `A workbook holds up to ${MAX_WORKBOOK_RECORDS} bookings or clients; CSV has no limit.`,
  })

export const listExportQuery = z.object({ format, q: paging.q })
export const bookingsExportQuery = listExportQuery.extend(bookingFilter).check(hasDatesInOrder)
export const reportExportQuery = reportQuery.safeExtend({ format })
