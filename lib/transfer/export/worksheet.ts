import { DAY_MS } from '@/lib/platform/time/dates'
import type { Sheet, Value } from './sheet'
import { escapeXml, SPREADSHEET_NAMESPACE, STYLES, XML_DECLARATION } from './workbook-parts'

/** Excel counts days from here. A time without a date stands on this day. */
const DAY_ZERO = '1899-12-30'
const WIDTH = { min: 12, max: 48, padding: 3 }

function columnName(index: number): string {
  return (index >= 26 ? columnName(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26))
}

function cell(value: Value, address: string, textStyle: number): string {
  if (value === null || value === '') return ''
  if (typeof value === 'string')
    return `<c r="${address}" s="${textStyle}" t="inlineStr"><is><t xml:space="preserve">${escapeXml(value)}</t></is></c>`
  const number = (content: number, style: number): string =>
    `<c r="${address}" s="${style}"><v>${content}</v></c>`
  if (typeof value === 'number') return number(value, STYLES.number)
  if ('amount' in value) return number(value.amount, STYLES.amount)
  const { date, time } = value
  const days = (Date.parse(`${date ?? DAY_ZERO}T${time ?? '00:00'}Z`) - Date.parse(DAY_ZERO)) / DAY_MS
  return number(days, date && time ? STYLES.dateTime : date ? STYLES.date : STYLES.time)
}

function row(values: Value[], number: number): string {
  const textStyle = number === 1 ? STYLES.heading : STYLES.text
  return `<row r="${number}">${values.map((value, index) => cell(value, columnName(index) + number, textStyle)).join('')}</row>`
}

function lengthOf(value: Value | undefined): number {
  if (typeof value === 'string') return value.length
  return value && typeof value === 'object' ? Object.values(value).join(' ').length : 0
}

/** Up to the headings, which stay in view. The first rows decide how wide the columns are. */
function opening(headings: string[], firstRows: Value[][], rightToLeft: boolean): string {
  const columns = headings.map((heading, index) => {
    const longest = firstRows.reduce(
      (most, values) => Math.max(most, lengthOf(values[index])),
      heading.length,
    )
    const width = Math.min(Math.max(longest + WIDTH.padding, WIDTH.min), WIDTH.max)
    return `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`
  })
  return [
    `${XML_DECLARATION}<worksheet xmlns="${SPREADSHEET_NAMESPACE}">`,
    `<sheetViews><sheetView rightToLeft="${Number(rightToLeft)}" workbookViewId="0">`,
    '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>',
    `<cols>${columns.join('')}</cols><sheetData>${row(headings, 1)}`,
  ].join('')
}

export async function* worksheetXml(
  { headings, batches }: Sheet,
  rightToLeft: boolean,
): AsyncGenerator<string> {
  let written = 0
  for await (const rows of batches) {
    if (rows.length === 0) continue
    if (written === 0) yield opening(headings, rows, rightToLeft)
    yield rows.map((values) => row(values, ++written + 1)).join('')
  }
  if (written === 0) yield opening(headings, [], rightToLeft)
  yield '</sheetData></worksheet>'
}
