import { PassThrough } from 'node:stream'
import type { Cell, CellValue, Worksheet } from 'exceljs'
// The library's main file would bundle its reader too, and with it a package that has no licence.
import WorkbookWriter from 'exceljs/lib/stream/xlsx/workbook-writer'
import { decimalsOf } from '@/lib/platform/money/mills'
import { inChunks } from '@/lib/platform/runtime/in-chunks'
import { DAY_MS } from '@/lib/platform/time/dates'
import type { Sheet, Value } from '../sheet'

/** Excel counts days from this one, and puts a time without a date on it. */
const DAY_ZERO = '1899-12-30'
/** ExcelJS never waits for its compressor, which needs turns of the event loop, or the rows pile up in memory. */
const ROWS_PER_TURN = 10
const WIDTH = { min: 12, max: 48, padding: 3 }
const HEADING_FONT = { name: 'Calibri', size: 11, bold: true }

/** Cells share these objects, because ExcelJS finds a style it has seen before by identity. */
const STYLES = {
  // The text format keeps a phone number or a leading "=" as text even when someone edits the cell.
  text: { numFmt: '@' },
  number: { numFmt: 'General' },
  amount: { 0: { numFmt: '#,##0' }, 2: { numFmt: '#,##0.00' }, 3: { numFmt: '#,##0.000' } },
  date: { numFmt: 'dd\\.mm\\.yyyy' },
  time: { numFmt: 'hh:mm' },
  dateTime: { numFmt: 'dd\\.mm\\.yyyy hh:mm' },
}

/**
 * Rich text is how ExcelJS streams a true text cell; a plain string would be typed as a formula's result. It lets
 * through two characters that XML forbids, and text that a reader would take for an escape.
 */
function textValue(text: string): CellValue {
  return {
    richText: [{ text: text.replace(/[\ufffe\uffff]/g, '').replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_') }],
  }
}

function toCell(value: NonNullable<Value>, currency: string): Pick<Cell, 'value' | 'style'> {
  if (typeof value === 'string') return { value: textValue(value), style: STYLES.text }
  if (typeof value === 'number') return { value, style: STYLES.number }
  if ('amount' in value) return { value: value.amount, style: STYLES.amount[decimalsOf(currency)] }
  const { date, time } = value
  const days = (Date.parse(`${date ?? DAY_ZERO}T${time ?? '00:00'}Z`) - Date.parse(DAY_ZERO)) / DAY_MS
  return { value: days, style: date && time ? STYLES.dateTime : date ? STYLES.date : STYLES.time }
}

function addRow(worksheet: Worksheet, values: Value[], currency: string): void {
  const row = worksheet.addRow([])
  values.forEach((value, index) => {
    if (value !== null && value !== '') Object.assign(row.getCell(index + 1), toCell(value, currency))
  })
  row.commit()
}

function lengthOf(value: Value | undefined): number {
  if (typeof value === 'string') return value.length
  return value && typeof value === 'object' ? Object.values(value).join(' ').length : 0
}

/** Adds the headings and column widths. Widths are written before any row, so the first batch decides them. */
function addHeadings(worksheet: Worksheet, headings: string[], firstRows: Value[][]): void {
  worksheet.columns = headings.map((header, index) => {
    const longest = Math.max(header.length, ...firstRows.map((values) => lengthOf(values[index])))
    return { header, width: Math.min(Math.max(longest + WIDTH.padding, WIDTH.min), WIDTH.max) }
  })
  worksheet.getRow(1).font = HEADING_FONT
}

/** Streams the workbook batch by batch, because building it in one go would stop the server for seconds. */
export async function* toWorkbook(
  sheets: Sheet[],
  currency: string,
  rightToLeft: boolean,
): AsyncGenerator<Uint8Array> {
  const packed: Uint8Array[] = []
  const stream = new PassThrough().on('data', (chunk: Buffer) => packed.push(chunk))
  const workbook = new WorkbookWriter({ stream, useStyles: true })
  for (const { title, headings, batches } of sheets) {
    const worksheet = workbook.addWorksheet(title, { views: [{ state: 'frozen', ySplit: 1, rightToLeft }] })
    for await (const rows of batches) {
      if (!worksheet.columns) addHeadings(worksheet, headings, rows)
      for await (const some of inChunks(rows, ROWS_PER_TURN))
        for (const values of some) addRow(worksheet, values, currency)
      yield* packed.splice(0)
    }
    worksheet.commit()
  }
  await workbook.commit()
  yield* packed
}
