import ar from '@/messages/ar/columns.json'
import de from '@/messages/de/columns.json'
import en from '@/messages/en/columns.json'
import tr from '@/messages/tr/columns.json'
import { readLanguage, wordKey } from '../cells/words'
import { type Column, columnsOf, type ImportKind } from '../../columns'
import { MAX_COLUMNS } from '../../limits'
import type { Cell } from '../read/grid'
import { SYNONYMS } from './synonyms'

export interface Recognised {
  field: Column
  /** Of two columns for one field, the lower rank gets it. */
  rank: number
}

const OWN_HEADINGS: Record<string, string>[] = [de, en, ar, tr]
const LAST_RANK = 1000
const dictionaries = new Map<ImportKind, Map<string, Recognised>>()

function dictionary(kind: ImportKind): Map<string, Recognised> {
  const known = dictionaries.get(kind) ?? new Map<string, Recognised>()
  if (known.size > 0) return known
  const synonyms: Partial<Record<Column, string>> = SYNONYMS[kind]
  for (const field of new Set(columnsOf(kind).map((column) => column.split('.')[0] as Column))) {
    const own = [field, ...OWN_HEADINGS.map((headings) => headings[field] ?? field)]
    const others = synonyms[field]?.split(',') ?? []
    // Beside a column "Mobile", the one called "Phone" is the landline.
    const spellings =
      field === 'phone' ? [...others.slice(0, -1), ...own, ...others.slice(-1)] : [...own, ...others]
    spellings.forEach((word, rank) => known.set(wordKey(word), known.get(wordKey(word)) ?? { field, rank }))
  }
  dictionaries.set(kind, known)
  return known
}

/** The field that a heading names, also with a language or a unit after it: "Name (de)", "Preis in €". */
export function recognise(kind: ImportKind, cell: Cell): Recognised | undefined {
  const known = dictionary(kind)
  const heading = String(cell).trim().slice(0, 100)
  const whole = known.get(wordKey(heading))
  if (whole) return whole

  const [, stem = '', suffix = ''] =
    /^(.+?) ?[([](.*)[)\]]$/.exec(heading) ?? /^(.+)(?: in |[ ._-])([^ ._-]+)\.?$/i.exec(heading) ?? []
  const base = known.get(wordKey(stem.replace(/[ _]in$/i, '')))
  if (!base) return undefined
  const translated = `${base.field}.${readLanguage(suffix)}` as Column
  if (columnsOf(kind).includes(translated)) return { ...base, field: translated }
  const isUnit = /^(min\w*|dk|h|hours|std|stunden|eur|euro|tl|brutto|)$/.test(wordKey(suffix))
  return isUnit || /[)\]]$/.test(heading) ? { ...base, rank: LAST_RANK + base.rank } : undefined
}

export function countKnownHeadings(kind: ImportKind, cells: Cell[]): number {
  return new Set(cells.slice(0, MAX_COLUMNS).flatMap((cell) => recognise(kind, cell)?.field ?? [])).size
}
