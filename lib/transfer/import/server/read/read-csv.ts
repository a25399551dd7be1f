import { setImmediate as nextTurn } from 'node:timers/promises'
import Papa from 'papaparse'
import { unguardCell } from '../../formula-guard'
import { MAX_TITLE_ROWS } from '../../limits'
import { refusal } from '../../refusal'
import { addLine, type HeadingCounter, type PackedLine } from './grid'

const DELIMITERS = [';', ',', '\t', '|']
const WINDOW = 128 * 1024
/** The most text that one row may take. Beyond it, a quotation mark was never closed. */
const MAX_WINDOW = 16 * WINDOW

function parse(text: string, delimiter: string, hasMore: boolean): Papa.ParseResult<string[]> {
  return new Papa.Parser({ delimiter, newline: '\n' }).parse(text, 0, hasMore) as Papa.ParseResult<string[]>
}

/** Unwraps `="0171"`, which keeps a leading zero, and the quotation marks after a space that the parser misses. */
function plainCell(cell: string): string {
  return /^(?:=| +)"([^"]*)"$/.exec(cell)?.[1] ?? unguardCell(cell)
}

/** Papa Parse guesses from the heading row if there is one, since titles above it and short rows mislead it. */
function guessDelimiter(text: string, knownHeadings: HeadingCounter): string {
  const start = text.slice(0, WINDOW)
  const headings = start.split('\n', MAX_TITLE_ROWS).find((line) => knownHeadings(line.split(/[;,\t|]/)) > 1)
  // A heading may hold more commas than the row has delimiters, so prefer those that leave known headings.
  const fitting = DELIMITERS.filter((delimiter) => knownHeadings(headings?.split(delimiter) ?? []) > 1)
  const delimitersToGuess = fitting.length > 0 ? fitting : DELIMITERS
  return Papa.parse(headings ?? start, { delimitersToGuess, skipEmptyLines: true, preview: 1 }).meta.delimiter
}

/** Makes every line end in a plain line feed, even where a piece ends between the two characters of a line break. */
function* withLineFeeds(pieces: Iterable<string>): Generator<string, void> {
  let endsInReturn = false
  for (const piece of pieces) {
    const text: string = endsInReturn ? `\r${piece}` : piece
    yield text.replace(/\r+\n?/g, '\n').slice(endsInReturn ? 1 : 0)
    endsInReturn = text.endsWith('\r')
  }
}

/** Parses a window at a time, so that a long file neither holds up the server nor is in memory as text. */
export async function readCsv(
  content: Iterable<string>,
  knownHeadings: HeadingCounter,
): Promise<PackedLine[]> {
  const pieces = withLineFeeds(content)
  const lines: PackedLine[] = []
  let [text, row, window] = ['', 0, WINDOW]
  let delimiter: string | undefined
  for (;;) {
    while (text.length <= window) {
      const { value } = pieces.next()
      if (value === undefined) break
      text += value
    }
    delimiter ??= guessDelimiter(text, knownHeadings)
    const hasMore = window < text.length
    const { data, errors, meta } = parse(text.slice(0, window), delimiter, hasMore)
    // A fault in the row that the window cuts off may be the cut itself.
    const faultAt = errors.find((error) => !hasMore || (error.row ?? 0) < data.length)?.row
    if (faultAt !== undefined || window > MAX_WINDOW)
      throw refusal('quotes', { row: row + (faultAt ?? 0) + 1 })
    for (const cells of data) addLine(lines, ++row, cells.map(plainCell))
    if (!hasMore) return lines
    text = text.slice(meta.cursor)
    window = data.length > 0 ? WINDOW : 2 * window
    await nextTurn()
  }
}
