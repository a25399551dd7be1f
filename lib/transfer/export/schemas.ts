import { z } from 'zod'
import { bookingFilter, hasDatesInOrder } from '@/lib/bookings/core/schemas'
import { paging } from '@/lib/platform/validation/fields'
import { reportQuery } from '@/lib/reports/figures/schemas'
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
