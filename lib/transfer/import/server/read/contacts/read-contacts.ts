import { columnHeading } from '../../../columns'
import type { ListedContact } from '../../../format-schemas'
import { MAX_ROWS } from '../../../limits'
import { refusal } from '../../../refusal'
import { blocksOf } from '../content-lines'
import { addLine, type Cell, type FileContent, type PackedLine, type Reading } from '../grid'
import { type Card, isCardProperty, parseCard } from './parse-card'

const FIELDS = ['name', 'phone', 'email', 'birthday', 'instagram', 'notes'] as const
/** Separates several numbers or addresses in a cell. */
const JOINER = ' ::: '
/** The longest text in the list of contacts. */
const MAX_LISTED_LENGTH = 80

/** A client has no field for a company. It is a column all the same, so that the preview names it. */
function cellsOf({ name, phones, emails, birthday, instagram, notes, company }: Card): Cell[] {
  return [name, phones.join(JOINER), emails.join(JOINER), birthday, instagram, notes, company]
}

function listed(number: number, { name, phones, company, groups }: Card): ListedContact {
  const short = (text = ''): string => text.slice(0, MAX_LISTED_LENGTH)
  const details = [company, groups].filter(Boolean).join(' · ')
  // The texts are copied, because a part of a string keeps the whole in memory, and with it the file.
  return structuredClone({ number, name: short(name), phone: short(phones[0]), details: short(details) })
}

/** Makes a row of each chosen vCard, numbered by its place in the file, and lists all cards to choose from. */
export async function readContacts(text: Iterable<string>, { choices, t }: Reading): Promise<FileContent> {
  const chosen = choices.contacts && new Set(choices.contacts)
  const contacts: ListedContact[] = []
  const lines: PackedLine[] = []
  const headings = FIELDS.map((field) => columnHeading(t, field))
  addLine(lines, 0, [...headings, t('import.contacts.company')])

  for await (const block of blocksOf(text, ['VCARD'], isCardProperty)) {
    const card = parseCard(block.lines)
    if (!card || cellsOf(card).join('') === '') continue
    const number = contacts.push(listed(contacts.length + 1, card))
    if (number > MAX_ROWS) throw refusal('tooManyRows', { limit: MAX_ROWS })
    if (!chosen || chosen.has(number)) addLine(lines, number, cellsOf(card))
  }
  const unknown = choices.contacts?.find((number) => number > contacts.length)
  if (unknown) throw refusal('noSuchContact', { number: unknown, last: contacts.length })
  return { lines: chosen?.size === 0 ? undefined : lines, questions: [], lists: { contacts } }
}
