import { toWallClock } from '@/lib/platform/time/wall-clock'
import { readTimeRange } from '../cells/times'
import type { Cell } from '../read/grid'
import { remark, type RowReader } from './row-reader'
import { momentIn, salonTime, type SalonTime } from './row-values'

/** Matches the day on which a database puts a time that has no date. */
const DAY_ZERO = /^(30\.12\.1899|1899-12-30|12\/30\/1899|30\/12\/1899)[ T]/

/** Whether the heading names UTC, as in "Start (UTC)", above a cell that names no zone of its own. */
function isHeadedUtc(row: RowReader, field: 'date' | 'time'): boolean {
  const { column, value } = row.about(field)
  return /\b(utc|gmt)\)?$/i.test(column) && momentIn(row.context, value)?.offset === undefined
}

/** Reads a row's start. The date and the time may share a cell, in either column. */
export function readStart(row: RowReader): Partial<SalonTime> {
  const { context } = row
  const clock = (cell: Cell): Partial<SalonTime> | undefined =>
    readTimeRange(typeof cell === 'string' ? cell.replace(DAY_ZERO, '') : cell) ?? salonTime(context, cell)
  const fromTime = row.strict('time', clock)
  const fromDate =
    fromTime?.date && !row.cell('date') ? undefined : row.required('date', (cell) => salonTime(context, cell))
  const date = fromDate?.date ?? fromTime?.date
  const time = fromTime?.time ?? fromDate?.time
  if (date && !time && !row.isSkipped) row.skip(remark('noTime'))
  if (fromTime?.date && fromTime.date !== date)
    row.skip(remark('twoDays', { column: row.about('date').column, other: row.about('time').column }))
  const endTime = row.lenient('endTime', clock)?.time ?? fromTime?.endTime ?? fromDate?.endTime
  if (!date || !time || !isHeadedUtc(row, fromTime?.time ? 'time' : 'date')) return { date, time, endTime }
  const local = (clock: string): SalonTime =>
    toWallClock(Date.parse(`${date}T${clock}Z`), context.settings.timeZone)
  return { ...local(time), endTime: endTime && local(endTime).time }
}
