import { unparse } from 'papaparse'
import { guardCell } from '@/lib/transfer/import/formula-guard'
import type { Sheet, Value } from './sheet'

/** Without this mark, Excel reads UTF-8 as the Western encoding. */
const BYTE_ORDER_MARK = '\uFEFF'
const NEWLINE = '\r\n'

/** Writes a value as a German Excel reads it. The formula guard also keeps a phone number from becoming a number. */
function toText(value: Value): string {
  if (value === null) return ''
  if (typeof value === 'string') return guardCell(value)
  if (typeof value === 'number') return String(value).replace('.', ',')
  if ('amount' in value) return value.amount.toFixed(2).replace('.', ',')
  return [value.date?.split('-').reverse().join('.'), value.time].filter(Boolean).join(' ')
}

function toLines(rows: Value[][]): string {
  if (rows.length === 0) return ''
  return (
    unparse(
      rows.map((row) => row.map(toText)),
      { delimiter: ';', newline: NEWLINE },
    ) + NEWLINE
  )
}

/** Writes sheets as CSV. Several stand one below the other, each under its title. */
export async function* toCsv(sheets: Sheet[]): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder()
  for (const [index, { title, headings, batches }] of sheets.entries()) {
    const head = toLines(sheets.length > 1 ? [[title], headings] : [headings])
    yield encoder.encode((index === 0 ? BYTE_ORDER_MARK : NEWLINE) + head)
    for await (const rows of batches) yield encoder.encode(toLines(rows))
  }
}
