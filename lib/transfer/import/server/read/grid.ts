import type { Translator } from '@/lib/platform/i18n/load-messages'
import type { Locale } from '@/lib/platform/i18n/locales'
import type { Phrase } from '@/lib/platform/i18n/phrase'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import type { ImportKind } from '../../columns'
import type { FormatLists } from '../../format-schemas'
import { MAX_COLUMNS, MAX_ROWS, MAX_TITLE_ROWS } from '../../limits'
import { refusal } from '../../refusal'
import type { Choices, Question } from '../../schemas'

/** Only a workbook has numbers. Its dates and times arrive as ISO text. */
export type Cell = string | number

export interface Line {
  /** The row's number, as a spreadsheet shows it. */
  row: number
  /** The row's cells, up to the last one that is filled. */
  cells: Cell[]
  /** The number of cells, including the empty ones at the end. */
  width: number
}

/** What a calendar's reader knows about a row and its cells cannot say. */
export interface Verdict {
  /** Why the row is skipped. */
  reason?: Phrase
  warnings?: Phrase[]
}

/** A line whose cells are packed into one string, which takes a fraction of their memory. */
export interface PackedLine extends Omit<Line, 'cells'>, Verdict {
  packed: string
}

/** Text is packed as its UTF-8 bytes, since one Arabic letter would otherwise double the size of its whole line. */
export function pack(cells: Cell[]): string {
  return Buffer.from(JSON.stringify(cells)).toString('latin1')
}

export function unpackCells(packed: string): Cell[] {
  return JSON.parse(Buffer.from(packed, 'latin1').toString()) as Cell[]
}

export function unpack({ row, width, packed }: PackedLine): Line {
  return { row, width, cells: unpackCells(packed) }
}

/** The cells of the first lines. */
export function topCells(lines: PackedLine[], count: number): Cell[][] {
  return lines.slice(0, count).map((line) => unpack(line).cells)
}

/** A sheet, or a CSV file, without its empty rows. */
export interface Grid {
  name: string
  isHidden: boolean
  lines: PackedLine[]
}

export interface FileContent {
  /** The rows, which are missing while it is unclear which sheet is meant. */
  lines?: PackedLine[]
  questions: Question[]
  /** The contacts or titles that the user may choose from. */
  lists?: FormatLists
}

/** What the readers need besides the file. */
export interface Reading {
  kind: ImportKind
  choices: Choices
  knownHeadings: HeadingCounter
  salon: Salon
  now: Date
  locale: Locale
  t: Translator
}

/** Counts the cells of a row that are headings the import knows. */
export type HeadingCounter = (cells: Cell[]) => number

export function isBlank(cell: Cell | undefined): boolean {
  return cell === undefined || (typeof cell === 'string' && !/[^\s\u200b-\u200f\u001a]/.test(cell))
}

export function addLine(lines: PackedLine[], row: number, cells: Cell[], verdict?: Verdict): void {
  const width = cells.findLastIndex((cell) => !isBlank(cell)) + 1
  if (width > MAX_COLUMNS) throw refusal('tooManyColumns', { limit: MAX_COLUMNS })
  if (width > 0) lines.push({ row, packed: pack(cells.slice(0, width)), width: cells.length, ...verdict })
  if (lines.length > MAX_ROWS + MAX_TITLE_ROWS) throw refusal('tooManyRows', { limit: MAX_ROWS })
}
