import { setImmediate as nextTurn } from 'node:timers/promises'
import Papa from 'papaparse'
import { unguardCell } from '../../formula-guard'
import { MAX_TITLE_ROWS } from '../../limits'
import { refusal } from '../../refusal'
import { addLine, type Cell, type Line } from './grid'

const DELIMITERS = [';', ',', '\t', '|']
const WINDOW = 128 * 1024
/** No row is this long, so a quotation mark was never closed. */
const MAX_WINDOW = 16 * WINDOW

function parse(text: string, delimiter: string, hasMore: boolean): Papa.ParseResult<string[]> {
  return new Papa.Parser({ delimiter, newline: '\n' }).parse(text, 0, hasMore) as Papa.ParseResult<string[]>
}

/** `="0171"` keeps a spreadsheet from dropping the zero. The parser misses quotation marks after a space. */
function plainCell(cell: string): string {
  return /^(?:=| +)"([^"]*)"$/.exec(cell)?.[1] ?? unguardCell(cell)
}

/** The one that gives the most known headings, then the most rows of one width. */
function chooseDelimiter(text: string, knownHeadings: (cells: Cell[]) => number): string {
  const scored = DELIMITERS.map((delimiter) => {
    const rows = parse(text.slice(0, WINDOW), delimiter, false)
      .data.filter((cells) => cells.some(Boolean))
      .slice(0, MAX_TITLE_ROWS)
    const alike = rows.map(({ length }) =>
      length > 1 ? rows.filter((row) => row.length === length).length : 0,
    )
    return { delimiter, known: Math.max(0, ...rows.map(knownHeadings)), alike: Math.max(0, ...alike) }
  })
  return scored.sort((a, b) => b.known - a.known || b.alike - a.alike)[0]?.delimiter ?? ','
}

/** Parses a window at a time, so that a long file does not hold up the server. */
export async function readCsv(content: string, knownHeadings: (cells: Cell[]) => number): Promise<Line[]> {
  const text = content.replace(/\r+\n?/g, '\n')
  const delimiter = chooseDelimiter(text, knownHeadings)
  const lines: Line[] = []
  let [position, row, window] = [0, 0, WINDOW]
  while (position < text.length) {
    const hasMore = position + window < text.length
    const { data, errors, meta } = parse(text.slice(position, position + window), delimiter, hasMore)
    // A fault in the row that the window cuts off may be the cut itself.
    const faultAt = errors.find((error) => !hasMore || (error.row ?? 0) < data.length)?.row
    if (faultAt !== undefined || window > MAX_WINDOW)
      throw refusal('quotes', { row: row + (faultAt ?? 0) + 1 })
    for (const cells of data) addLine(lines, ++row, cells.map(plainCell))
    if (!hasMore) break
    position += meta.cursor
    window = data.length > 0 ? WINDOW : 2 * window
    await nextTurn()
  }
  return lines
}
