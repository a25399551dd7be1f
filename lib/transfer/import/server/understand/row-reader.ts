import type { Messages } from '@/lib/platform/i18n/message-types'
import { type Phrase, phrase } from '@/lib/platform/i18n/phrase'
import { cleanLine, cleanParagraphs } from '@/lib/platform/text/clean'
import type { Settings } from '@/lib/salon/settings/settings'
import type { Column } from '../../columns'
import type { Choices, DateOrder, DecimalMark, RowReport } from '../../schemas'
import { readTotal, readYesNo } from '../cells/words'
import { type Cell, isBlank, type Line, type PackedLine, unpack } from '../read/grid'
import { cellAt, type Table } from './table'

/** What holds for the whole file. */
export interface Context {
  table: Table
  settings: Pick<Settings, 'phoneRegion' | 'currency' | 'timeZone' | 'locale'>
  now: Date
  choices: Choices
  /** The order of day and month. It is missing if the file mixes orders, but only in unambiguous dates. */
  dateOrder?: DateOrder
  /** The order for dates with dots, if it differs. */
  orderWithDots?: DateOrder
  decimalMark?: DecimalMark
}

interface HeadedCell {
  column: string
  cell: Cell
}

type Parser<T> = (cell: Cell) => T | undefined
type Remark = keyof Messages['import']['remarks']

/** What spreadsheets, databases and people write for "nothing". */
const NOTHING = /^\s*(-+|–|—|n\/a|null|nan|none|keine?|yok|لا يوجد|k\. ?a\.|0+[./-]0+[./-][0 :]+)\s*$/i
/** What a spreadsheet shows where a formula has failed, such as #N/A, #REF! or #WERT!. */
const FORMULA_ERROR = /^#(N\/A|NV|YOK|[\p{Lu}/0]{3,8}[!?])$/u
/** The words for "nothing" that are also people's names. */
const ALSO_A_NAME = /^\s*(Nan|Null|Kein|Yok)\s*$/
/** Matches a lone cell that is no data: a comment, a page number, a count, or the letter above a part of the list. */
const NOTE = /^#|: |^\D+ \d+\D+\d+|^\d+ |^\p{L}$/u
/** What is left of letters that an earlier program could not read or write. */
const GARBLED = /\ufffd|[ÃÄÅ][\u0080-\u00bfŸžœ–]|[ØÙ].[ØÙ]|\?\?|\p{L}\?\p{L}/u

export function saysNothing(cell: Cell | undefined): boolean {
  return typeof cell === 'string' && NOTHING.test(cell) && !ALSO_A_NAME.test(cell)
}

export function remark(key: Remark, values?: Record<string, string | number>): Phrase {
  return phrase(`import.remarks.${key}`, values)
}

export function headingOf({ headings, places }: Table, field: Column): string {
  return headings[places.get(field)?.[0] ?? -1] ?? field
}

/** Reads one row's cells, and notes in its report what could not be read. */
export class RowReader {
  readonly report: RowReport
  private readonly line: Line

  constructor(
    readonly context: Context,
    packed: PackedLine,
  ) {
    const line = (this.line = unpack(packed))
    this.report = {
      row: line.row,
      outcome: 'create',
      values: {},
      reasons: [],
      warnings: [...(packed.warnings ?? [])],
    }
    const { headings, width, hasEvenRows, used } = context.table
    const first = line.cells.find((cell) => !isBlank(cell)) ?? ''
    const isNote = width > 1 && line.cells.length === 1 && NOTE.test(String(first))
    if (packed.reason) this.skip(packed.reason)
    else if (isNote || readTotal(String(first).replace(/[: ][\d., ]+$/, ''))) this.skip(remark('notARecord'))
    // An unquoted comma has pushed the cells after it into the wrong columns.
    else if (line.cells.length > Math.max(width, ...used.map((place) => place + 1)))
      this.skip(remark('extraCells'))
    // If the last cell was empty, nothing is pushed out, so it may also be a stray mark at the row's end.
    else if (hasEvenRows && line.width > width && line.cells.length === width) this.warn(remark('extraCells'))
    this.isNoRecord = this.isSkipped
    for (const place of used) {
      const value = line.cells[place]
      if (typeof value !== 'string' || !FORMULA_ERROR.test(value)) continue
      this.warn(remark('formulaError', { column: headings[place] ?? '', value }))
      line.cells[place] = ''
    }
  }

  private readonly isNoRecord: boolean = false

  get isSkipped(): boolean {
    return this.report.outcome === 'skip'
  }

  skip(reason: Phrase): undefined {
    this.report.outcome = 'skip'
    if (!this.isNoRecord) this.report.reasons.push(reason)
  }

  warn(warning: Phrase): undefined {
    this.report.warnings.push(warning)
  }

  cell(field: Column): Cell | undefined {
    const cell = cellAt(this.context.table, this.line, field)
    return saysNothing(cell) ? undefined : cell
  }

  /** The filled cells of a field that several columns may have, each with its heading. */
  cells(field: Column, keeps: (cell: Cell) => boolean = (cell) => !saysNothing(cell)): HeadedCell[] {
    const { headings, places } = this.context.table
    return (places.get(field) ?? []).flatMap((place) => {
      const cell = this.line.cells[place] ?? ''
      return !isBlank(cell) && keeps(cell) ? { column: headings[place] ?? '', cell } : []
    })
  }

  /** The label that Google gives a value in a column of its own, as in "Phone 1 - Label" beside "Phone 1 - Value". */
  labelOf(column: string): string {
    const labels = ['Label', 'Type'].map((word) => column.replace(/Value$|$/, word))
    return String(
      this.line.cells[this.context.table.headings.findIndex((heading) => labels.includes(heading))] ?? '',
    )
  }

  /** The row's one filled cell, if it has no other. */
  get loneCell(): Cell | undefined {
    const [first, second] = this.line.cells.filter((cell) => !isBlank(cell))
    return second === undefined ? first : undefined
  }

  /** Reads a field's texts. Those of `headed` follow behind their headings, such as "Allergies: latex". */
  notes(field: Column, limit: number, headed?: Column): string {
    const own = this.cells(field, () => true).map(({ cell }) => cleanParagraphs(String(cell)))
    const text = [...own, headed && this.behindHeadings(headed).join('\n')].filter(Boolean).join('\n\n')
    if (text.length > limit) this.skip(remark('tooLong', { ...this.about(field), limit }))
    return text.slice(0, limit)
  }

  /** Words a field's cells behind their headings. A no or a zero is not worth a note. */
  behindHeadings(field: Column): string[] {
    return this.cells(field)
      .filter(({ cell }) => readYesNo(cell) !== false && !/^0[.,]0+$/.test(`${cell}`))
      .map(({ column, cell }) => cleanParagraphs(/^\d+$/.test(column) ? `${cell}` : `${column}: ${cell}`))
  }

  /** Names a cell in a remark. */
  about(
    field: Column,
    value: Cell = this.cell(field) ?? '',
    column = headingOf(this.context.table, field),
  ): { column: string; value: string } {
    return { column, value: cleanLine(String(value).slice(0, 80)) }
  }

  /** Reads a text. It is never cut short: a row with too much of it is skipped. */
  text(field: Column, limit: number, clean = cleanLine): string {
    const text = clean(String(cellAt(this.context.table, this.line, field) ?? ''))
    if (text.length > limit) this.skip(remark('tooLong', { ...this.about(field), limit }))
    else if (clean === cleanLine && GARBLED.test(text)) this.warn(remark('garbled', this.about(field)))
    return text.slice(0, limit)
  }

  /** Reads a text that may be left open with a dash or the like. */
  optionalText(field: Column, limit: number): string {
    return this.cell(field) === undefined ? '' : this.text(field, limit)
  }

  paragraphs(field: Column, limit: number): string {
    return this.text(field, limit, cleanParagraphs)
  }

  /** Reads a value. If it cannot be read, the row is imported without it. */
  lenient<T>(field: Column, parse: Parser<T>): T | undefined {
    const cell = this.cell(field)
    return cell === undefined ? undefined : (parse(cell) ?? this.warn(remark('leftOut', this.about(field))))
  }

  /** Reads a value that may be empty. If it cannot be read, the row is skipped. */
  strict<T>(field: Column, parse: Parser<T>): T | undefined {
    const cell = this.cell(field)
    return cell === undefined
      ? undefined
      : (parse(cell) ?? this.skip(remark('unreadable', this.about(field))))
  }

  required<T>(field: Column, parse: Parser<T>): T | undefined {
    return this.cell(field) === undefined
      ? this.skip(remark('missing', this.about(field)))
      : this.strict(field, parse)
  }
}
