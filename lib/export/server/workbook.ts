import writeXlsxFile, { type Cell } from 'write-excel-file/node'
import type { Sheet, Value } from '../sheet'

/** Excel's day 0, on which a time without a date stands. */
const DAY_ZERO = '1899-12-30'
const WIDTH = { min: 12, max: 48, sampledRows: 200 }

function toCell(value: Value): Cell {
  if (value === null || value === '') return null
  // The text format keeps it text even when someone edits the cell.
  if (typeof value === 'string') return { value, type: String, format: '@' }
  if (typeof value === 'number') return value
  if ('amount' in value) return { value: value.amount, type: Number, format: '#,##0.00' }
  const { date, time } = value
  const format = [date && 'dd\\.mm\\.yyyy', time && 'hh:mm'].filter(Boolean).join(' ')
  // A workbook knows no zones, and the library reads a Date as UTC.
  return { value: new Date(`${date ?? DAY_ZERO}T${time ?? '00:00'}Z`), type: Date, format }
}

function lengthOf(value: Value | undefined): number {
  if (typeof value === 'string') return value.length
  return value && typeof value === 'object' ? Object.values(value).join(' ').length : 0
}

async function toWorksheet({
  title,
  headings,
  batches,
}: Sheet): Promise<{ sheet: string; data: Cell[][]; columns: { width: number }[] }> {
  const data: Cell[][] = [headings.map((value) => ({ value, type: String, fontWeight: 'bold' }))]
  const sample: Value[][] = [headings]
  for await (const rows of batches) {
    sample.push(...rows.slice(0, WIDTH.sampledRows - sample.length))
    for (const row of rows) data.push(row.map(toCell))
  }
  const columns = headings.map((_, index) => {
    const longest = Math.max(...sample.map((row) => lengthOf(row[index])))
    return { width: Math.min(Math.max(longest + 3, WIDTH.min), WIDTH.max) }
  })
  return { sheet: title, data, columns }
}

export async function* toWorkbook(sheets: Sheet[], rightToLeft: boolean): AsyncGenerator<Uint8Array> {
  const worksheets = await Promise.all(sheets.map(toWorksheet))
  yield await writeXlsxFile(
    worksheets.map((each) => ({ ...each, rightToLeft, stickyRowsCount: 1 })),
  ).toBuffer()
}
