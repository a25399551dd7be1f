import { MAX_COLUMNS, MAX_ROWS, MAX_TITLE_ROWS } from '../../limits'
import { refusal } from '../../refusal'
import type { Question } from '../../schemas'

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

/** A line whose cells are packed into one string, which takes a fraction of their memory. */
export interface PackedLine extends Omit<Line, 'cells'> {
  packed: string
}

/** Text is packed as its UTF-8 bytes, since one Arabic letter would otherwise double the size of its whole line. */
function pack(cells: Cell[]): string {
  return Buffer.from(JSON.stringify(cells)).toString('latin1')
}

export function unpack({ row, width, packed }: PackedLine): Line {
  return { row, width, cells: JSON.parse(Buffer.from(packed, 'latin1').toString()) as Cell[] }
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
}

/** Counts the cells of a row that are headings the import knows. */
export type HeadingCounter = (cells: Cell[]) => number

export function isBlank(cell: Cell | undefined): boolean {
  return cell === undefined || (typeof cell === 'string' && !/[^\s\u200b-\u200f\u001a]/.test(cell))
}

export function addLine(lines: PackedLine[], row: number, cells: Cell[]): void {
  const width = cells.findLastIndex((cell) => !isBlank(cell)) + 1
  if (width > MAX_COLUMNS) throw refusal('tooManyColumns', { limit: MAX_COLUMNS })
  if (width > 0) lines.push({ row, packed: pack(cells.slice(0, width)), width: cells.length })
  if (lines.length > MAX_ROWS + MAX_TITLE_ROWS) throw refusal('tooManyRows', { limit: MAX_ROWS })
}
