import { inChunks } from '@/lib/platform/runtime/in-chunks'
import { cleanLine, latinDigits } from '@/lib/platform/text/clean'
import { type Column, columnsOf, exportColumns, type ImportKind, takesSeveral } from '../../columns'
import { MAX_ROWS, MAX_TITLE_ROWS } from '../../limits'
import { refusal } from '../../refusal'
import { type Choices, IGNORED, NO_COLUMN } from '../../schemas'
import { wordKey } from '../cells/words'
import { type Cell, isBlank, type Line, type PackedLine, topCells, unpack } from '../read/grid'
import { countKnownHeadings, dialectOf, recognise } from './headings'

export interface Table {
  /** A column without a heading goes by its number. */
  headings: string[]
  /** How many cells the row of headings has. */
  width: number
  /** Whether some row has as many cells as the headings, so that a longer row is the odd one. */
  hasEvenRows: boolean
  /** Whether the file's names read "Müller, Anna". */
  hasSurnamesFirst: boolean
  isOwnExport: boolean
  /** The status words to which the file's system gives another meaning. */
  dialect?: Map<string, string>
  /** The columns that fill each field, the best first. */
  places: Map<Column, number[]>
  /** The columns that fill some field. */
  used: number[]
  /** The columns that have any content. */
  filled: Set<number>
  lines: PackedLine[]
}

/** It takes this many names with a comma to show that surnames come first. Fewer may be chance. */
const MIN_TELLING_NAMES = 3

function looksLikeData(cell: Cell): boolean {
  return /@|\d{4}|^\d+$/.test(latinDigits(String(cell)))
}

/** Finds the header: the row with the most known headings, else the first full one. -1 if the file has none. */
function findHeader(kind: ImportKind, top: Cell[][]): number {
  const filled = top.map((cells) => cells.filter((cell) => !isBlank(cell)).length)
  const known = top.map((cells) => countKnownHeadings(kind, cells))
  const most = Math.max(...known)
  const fullest = filled.findIndex((count) => count > Math.max(...filled) / 2)
  // One known word may as well be a title, or a value further down.
  if (most > 1 || known[fullest] === 1) return most > 1 ? known.indexOf(most) : fullest
  if (top[fullest]?.some(looksLikeData)) return -1
  // In a narrow list, a title is as full as the headings below it.
  if (countKnownHeadings(kind, top[fullest + 1]?.slice(0, 1) ?? []) === 1) return fullest + 1
  const isListOfNames = Math.max(...filled) === 1 && /\S \S/.test(top[0]?.join('') ?? '')
  return isListOfNames ? -1 : fullest
}

export function chosenFields(
  kind: ImportKind,
  headings: string[],
  choices: Choices,
): Map<number, Column | undefined> {
  const fields = columnsOf(kind)
  const chosen = Object.entries(choices.columns ?? {})
    .filter(([name]) => name !== NO_COLUMN)
    .map(([name, wanted]) => {
      const place = /^\d+$/.test(name) ? Number(name) - 1 : headings.map(wordKey).indexOf(wordKey(name))
      if (headings[place] === undefined) throw refusal('noSuchColumn', { name, columns: headings.join(', ') })
      const field = fields.find((each) => each.toLowerCase() === wanted.toLowerCase())
      if (!field && wanted !== IGNORED)
        throw refusal('noSuchField', { name: wanted, fields: fields.join(', ') })
      return [place, field] as const
    })
  return new Map(chosen)
}

function placeFields(
  kind: ImportKind,
  headings: string[],
  filled: Set<number>,
  choices: Choices,
): Table['places'] {
  const chosen = chosenFields(kind, headings, choices)
  const places: Table['places'] = new Map()
  function assign(field: Column, place: number): void {
    const taken = places.get(field) ?? []
    if (taken.length === 0 || takesSeveral(field)) places.set(field, [...taken, place])
  }
  for (const [place, field] of chosen) if (field) assign(field, place)
  const recognised = headings
    .flatMap((heading, place) => {
      const found = chosen.has(place) ? undefined : recognise(kind, heading)
      if (!found) return []
      // No word for a text is better than another, so such columns keep their order.
      const isText = takesSeveral(found.field) && !/phone|email/i.test(found.field)
      return [{ ...found, place, isEmpty: !filled.has(place), ...(isText && { rank: 0 }) }]
    })
    .sort((a, b) => Number(a.isEmpty) - Number(b.isEmpty) || a.rank - b.rank)
  for (const { field, place } of recognised) assign(field, place)
  return places
}

/** Whether a file has our own columns. Those after `createdAt` are missing from the exports of earlier releases. */
function isOwnExport(kind: ImportKind, places: Table['places']): boolean {
  const columns = exportColumns(kind)
  return (
    columns.length > 0 &&
    columns.slice(0, columns.indexOf('createdAt') + 1 || undefined).every((field) => places.has(field))
  )
}

/** Whether surnames come first, by the heading or by nearly every name. Our own export's names are kept as they are. */
function hasSurnamesFirst(
  kind: ImportKind,
  headings: string[],
  places: Table['places'],
  lines: PackedLine[],
): boolean {
  const [place] = places.get('name') ?? []
  if (place === undefined || isOwnExport(kind, places)) return false
  if (/^(nachname|name|last name) ?,/i.test(headings[place] ?? '')) return true
  const names = [...new Set(topCells(lines, 200).flatMap((cells) => cells[place] || []))]
  const telling = names.filter((name) => String(name).split(',').length === 2).length
  return telling >= MIN_TELLING_NAMES && telling > 0.75 * names.length
}

async function filledColumns(lines: PackedLine[]): Promise<Set<number>> {
  const filled = new Set<number>()
  for await (const chunk of inChunks(lines)) {
    for (const { cells } of chunk.map(unpack))
      cells.forEach((cell, place) => filled.has(place) || isBlank(cell) || filled.add(place))
  }
  return filled
}

/** Finds the headings below any title rows, and which column holds which field. */
export async function toTable(kind: ImportKind, all: PackedLine[], choices: Choices): Promise<Table> {
  const top = topCells(all, MAX_TITLE_ROWS)
  const at = findHeader(kind, top)
  const header = top[at] ?? []
  // A printed list repeats its headings on each page.
  const lines = all.slice(at + 1).filter(({ packed }) => packed !== all[at]?.packed)
  if (lines.length === 0) throw refusal('empty')
  if (lines.length > MAX_ROWS) throw refusal('tooManyRows', { limit: MAX_ROWS })

  const filled = await filledColumns(lines)
  const length = Math.max(header.length, Math.max(...filled) + 1)
  const headings = Array.from(
    { length },
    (_, place) => cleanLine(`${header[place] ?? ''}`).slice(0, 100) || `${place + 1}`,
  )
  const width = all[at]?.width ?? length
  const places = placeFields(kind, headings, filled, choices)
  return {
    headings,
    width,
    hasEvenRows: lines.some((line) => line.width === width),
    hasSurnamesFirst: hasSurnamesFirst(kind, headings, places, lines),
    isOwnExport: isOwnExport(kind, places),
    dialect: dialectOf(headings),
    places,
    used: [...places.values()].flat(),
    filled,
    lines,
  }
}

export function cellAt({ places }: Table, { cells }: Line, field: Column): Cell | undefined {
  const cell = cells[places.get(field)?.[0] ?? -1]
  return isBlank(cell) ? undefined : cell
}
