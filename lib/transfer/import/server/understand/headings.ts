import ar from '@/messages/ar/admin/transfer.json'
import de from '@/messages/de/admin/transfer.json'
import en from '@/messages/en/admin/transfer.json'
import tr from '@/messages/tr/admin/transfer.json'
import { readLanguage, wordKey } from '../cells/words'
import { type Column, columnsOf, type ImportKind, takesSeveral } from '../../columns'
import { MAX_COLUMNS } from '../../limits'
import type { Cell } from '../read/grid'
import { DIALECTS, PASSED_OVER, PASSED_OVER_UNLESS_PHONE, SYNONYMS } from './synonyms'

interface Recognised {
  field: Column
  /** Of two columns for one field, the lower rank gets it. */
  rank: number
}

const OWN_HEADINGS: Record<string, string>[] = [de, en, ar, tr].map(({ columns }) => columns)
const LAST_RANK = 1000
const dictionaries = new Map<ImportKind, Map<string, Recognised>>()

/** Words that may stand before or after the heading of some fields: "Client phone", "Handy-Nr.". */
const ADDITIONS: [words: string, fields: RegExp][] = [
  [
    'client customer guest invitee kunde kunden kundin müşteri',
    /^(name|\w+Name|phone|email|birthday|notes?)$/,
  ],
  ['nr no number nummer numarası رقم', /phone$/i],
  ['appointment service termin behandlungs hizmet randevu', /^(price|duration|description|category|note)$/],
]

/** Makes the key by which headings are compared. It drops the Arabic article, which only some headings have. */
function headingKey(heading: string): string {
  return wordKey(heading.replace(/(^|\s)ال/g, '$1'))
}

/** Makes the key that numbered headings share, such as "Phone 3" and "Phone 4". */
function unnumberedKey(heading: string): string {
  return headingKey(heading).replace(/\d+/g, '')
}

function dictionary(kind: ImportKind): Map<string, Recognised> {
  const known = dictionaries.get(kind) ?? new Map<string, Recognised>()
  if (known.size > 0) return known
  const synonyms: Partial<Record<Column, string>> = SYNONYMS[kind]
  const add = (key: string, found: Recognised): void =>
    void (key.replace('#', '') && !known.has(key) && known.set(key, found))
  for (const field of new Set(columnsOf(kind).map((column) => column.split('.')[0] as Column))) {
    const own = [field, ...OWN_HEADINGS.map((headings) => headings[field] ?? field)]
    const [after = '', before = ''] = (synonyms[field] ?? '').split('|').reverse()
    const spellings = [...before.split(','), ...own, ...after.split(',')]
    spellings.forEach((word, rank) => add(headingKey(word), { field, rank }))
    if (takesSeveral(field) || field === 'coursePrice')
      for (const word of spellings) add(`#${unnumberedKey(word)}`, { field, rank: LAST_RANK })
  }
  for (const [words, fields] of ADDITIONS)
    for (const [key, found] of [...known].filter(
      ([key, { field }]) => fields.test(field) && !key.startsWith('#'),
    ))
      for (const word of words.split(' ').map(headingKey))
        for (const joined of [word + key, key + word]) add(joined, found)
  dictionaries.set(kind, known)
  return known
}

/** The field that a heading names, also with a language or a unit after it: "Name (de)", "Preis in €". */
export function recognise(kind: ImportKind, cell: Cell): Recognised | undefined {
  const known = dictionary(kind)
  const heading = String(cell).trim().slice(0, 100)
  const whole = known.get(headingKey(heading)) ?? known.get(`#${unnumberedKey(heading)}`)
  if (whole) return whole.field === 'discountPercent' && /\p{Sc}/u.test(heading) ? undefined : whole

  const [, stem = '', suffix = ''] =
    /^(.+?) ?[([](.*)[)\]]$/.exec(heading) ?? /^(.+)(?: in |[ ._-])([^ ._-]+)\.?$/i.exec(heading) ?? []
  const base = known.get(headingKey(stem.replace(/[ _]in$/i, '')))
  // A price is not in mills or without VAT, and "Name (Mitarbeiterin)" is not the client's.
  const pair = `${base?.field} ${known.get(headingKey(suffix))?.field}`
  const isOther = /^(name|\w+Name|phone|email) (therapist|service)$|^(date|time) createdAt$/.test(pair)
  if (!base || isOther || /^(net|exkl|excl|ohnemwst|zzgl|cent)/.test(wordKey(suffix))) return undefined
  const translated = `${base.field}.${readLanguage(suffix)}` as Column
  if (columnsOf(kind).includes(translated)) return { ...base, field: translated }
  const isUnit = /^(min\w*|dk|h|hours|std|stunden|eur|euro|tl|brutto|)$/.test(wordKey(suffix))
  return isUnit || /[)\]]$/.test(heading) ? { ...base, rank: LAST_RANK + base.rank } : undefined
}

const passedOver = new Set(PASSED_OVER.split(',').map(unnumberedKey))

/** Whether a column holds another system's ids or bookkeeping. */
export function isPassedOver(heading: string): boolean {
  return passedOver.has(unnumberedKey(heading)) || /(\b|_)(uu)?id$|kunden.?(nr|nummer)/i.test(heading)
}

export function mayHoldPhones(heading: string): boolean {
  return PASSED_OVER_UNLESS_PHONE.includes(headingKey(heading))
}

/** The status words to which the file's system gives another meaning. */
export function dialectOf(headings: string[]): Map<string, string> | undefined {
  const keys = headings.map(headingKey)
  return DIALECTS.find(({ knownBy }) => knownBy.split(',').some((word) => keys.includes(headingKey(word))))
    ?.statuses
}

export function countKnownHeadings(kind: ImportKind, cells: Cell[]): number {
  return new Set(cells.slice(0, MAX_COLUMNS).flatMap((cell) => recognise(kind, cell)?.field ?? [])).size
}
