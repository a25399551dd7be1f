import { cleanLine } from '@/lib/text/clean'
import { wordKey } from '../cells/words'
import { type Column, columnsOf, type ImportKind } from '../../columns'
import { MAX_ROWS, MAX_TITLE_ROWS } from '../../limits'
import { type Cell, isBlank, type Line } from '../read/grid'
import { refusal } from '../../refusal'
import { type Choices, IGNORED } from '../../schemas'
import { countKnownHeadings, recognise } from './headings'

export interface Table {
  /** A column without a heading goes by its number. */
  headings: string[]
  /** How many cells the row of headings has. */
  width: number
  places: Map<Column, number>
  lines: Line[]
}

function looksLikeData(cell: Cell): boolean {
  return /@|\d{4}|^\d+$/.test(String(cell))
}

/** The row with the most known headings, else the first full one. -1 if the file begins with its data. */
function findHeader(kind: ImportKind, lines: Line[]): number {
  const top = lines.slice(0, MAX_TITLE_ROWS).map(({ cells }) => cells)
  const filled = top.map((cells) => cells.filter((cell) => !isBlank(cell)).length)
  const known = top.map((cells) => countKnownHeadings(kind, cells))
  const most = Math.max(...known)
  const fullest = filled.findIndex((count) => count > Math.max(...filled) / 2)
  // One known word may as well be a title, or a value further down.
  if (most > 1 || known[fullest] === 1) return most > 1 ? known.indexOf(most) : fullest
  return top[fullest]?.some(looksLikeData) ? -1 : fullest
}

function chosenFields(
  kind: ImportKind,
  headings: string[],
  choices: Choices,
): Map<number, Column | undefined> {
  const fields = columnsOf(kind)
  const chosen = Object.entries(choices.columns ?? {}).map(([name, wanted]) => {
    const place = /^\d+$/.test(name) ? Number(name) - 1 : headings.map(wordKey).indexOf(wordKey(name))
    if (headings[place] === undefined) throw refusal('noSuchColumn', { name, columns: headings.join(', ') })
    const field = fields.find((each) => each.toLowerCase() === wanted.toLowerCase())
    if (!field && wanted !== IGNORED)
      throw refusal('noSuchField', { name: wanted, fields: fields.join(', ') })
    return [place, field] as const
  })
  return new Map(chosen)
}

function placeFields(kind: ImportKind, headings: string[], choices: Choices): Map<Column, number> {
  const chosen = chosenFields(kind, headings, choices)
  const places = new Map<Column, number>()
  for (const [place, field] of chosen) if (field) places.set(field, place)
  // No word for notes is better than another, so the first such column counts.
  const recognised = headings
    .flatMap((heading, place) => {
      const found = chosen.has(place) ? undefined : recognise(kind, heading)
      return found ? [{ ...found, place, ...(/^notes?$/.test(found.field) && { rank: 0 }) }] : []
    })
    .sort((a, b) => a.rank - b.rank)
  for (const { field, place } of recognised) if (!places.has(field)) places.set(field, place)

  const spare = recognised.find(({ field, place }) => field === 'phone' && place !== places.get('phone'))
  if (kind === 'clients' && spare && !places.has('secondPhone')) places.set('secondPhone', spare.place)
  return places
}

/** Finds the headings below any title rows, and which column holds which field. */
export function toTable(kind: ImportKind, all: Line[], choices: Choices): Table {
  const at = findHeader(kind, all)
  const header = all[at]?.cells ?? []
  // A printed list repeats its headings on each page.
  const isHeader = ({ cells }: Line): boolean =>
    cells.length === header.length && cells.every((cell, place) => cell === header[place])
  const lines = all.slice(at + 1).filter((line) => !isHeader(line))
  if (lines.length === 0) throw refusal('empty')
  if (lines.length > MAX_ROWS) throw refusal('tooManyRows', { limit: MAX_ROWS })

  const length = lines.reduce((widest, { cells }) => Math.max(widest, cells.length), header.length)
  const headings = Array.from(
    { length },
    (_, place) => cleanLine(`${header[place] ?? ''}`).slice(0, 100) || `${place + 1}`,
  )
  return { headings, width: all[at]?.width ?? length, places: placeFields(kind, headings, choices), lines }
}

export function cellAt({ places }: Table, { cells }: Line, field: Column): Cell | undefined {
  const cell = cells[places.get(field) ?? -1]
  return isBlank(cell) ? undefined : cell
}
