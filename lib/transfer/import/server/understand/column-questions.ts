import type { CountryCode } from 'libphonenumber-js/min'
import { phrase } from '@/lib/platform/i18n/phrase'
import { paced } from '@/lib/platform/runtime/in-chunks'
import { cleanLine } from '@/lib/platform/text/clean'
import type { Column, ImportKind } from '../../columns'
import { type Choices, IGNORED, NO_COLUMN, type Question } from '../../schemas'
import { readMills } from '../cells/amounts'
import { readMoment } from '../cells/dates'
import { readPhones } from '../cells/phones'
import { readDuration, readTimeRange } from '../cells/times'
import { readSize, readYesNo } from '../cells/words'
import { type Cell, isBlank, topCells, unpack } from '../read/grid'
import { isPassedOver, mayHoldPhones, recognise } from './headings'
import { saysNothing } from './row-reader'
import { USUAL_MINUTES } from './service-terms'
import { chosenFields, type Table } from './table'

const NAME: [Column, ...Column[]] = ['name', 'firstName', 'lastName']

/** The columns that each kind of file needs: one field of each group. The first is the one asked for. */
const NEEDED: Record<ImportKind, [Column, ...Column[]][]> = {
  clients: [NAME],
  services: [['name', 'name.de', 'name.en', 'name.ar', 'name.tr'], ['price'], ['duration']],
  bookings: [NAME, ['date', 'time'], ['service', 'serviceSlug']],
  courses: [NAME, ['service'], ['usedVisits', 'visitsLeft']],
}

/** The most filled cells by which a column is judged. */
const MAX_JUDGED = 500
/** Matches another system's code for a record, such as `A1001`. */
const CODE = /^(?=.*\d{3})[\w-]+$/
/** Matches the headings under which a mere number would be missed: a price, a credit, its expiry, or a postcode. */
const TELLING_NUMBER =
  /^(?!.*(net|exkl|excl)).*(preis|price|fiyat|سعر|guthaben|gutschein|restbetrag|balance|credit|voucher|bakiye|رصيد|gültig|valid until|plz|postleitzahl|posta kodu)/i

type Label = (field: Column) => string

const excerpt = (cell: Cell): string => cleanLine(String(cell).slice(0, 60))

function missingColumns(kind: ImportKind, table: Table, choices: Choices, label: Label): Question[] {
  const [first = []] = topCells(table.lines, 1)
  const options = table.headings.map((heading, place) => ({
    value: String(place + 1),
    label: heading === String(place + 1) ? `${heading}: ${excerpt(first[place] ?? '')}` : heading,
  }))
  const noDurations = {
    value: NO_COLUMN,
    label: phrase('import.questions.noDurations', { minutes: USUAL_MINUTES }),
  }
  return NEEDED[kind]
    .filter(([field]) => field !== 'duration' || !choices.columns?.[NO_COLUMN])
    .filter((fields) => !fields.some((field) => table.places.has(field)))
    .map(([field]) => ({
      topic: 'column',
      subject: field,
      message: phrase('import.questions.column', { field: label(field) }),
      options: field === 'duration' ? [...options, noDurations] : options,
    }))
}

/** The field that a cell would fit, if it is one that would be missed: a phone number, an address, free text or a yes. */
function fieldFor(kind: ImportKind, heading: string, cell: Cell, region: CountryCode): Column | undefined {
  const text = excerpt(cell)
  if (TELLING_NUMBER.test(heading) || readSize(heading) || recognise(kind, heading)?.field === 'coursePrice')
    return 'details'
  if (readMoment(text, 'dmy') || readMoment(text, 'mdy')) return undefined
  if (/\S@\S+\.\S/.test(text)) return 'email'
  if (readPhones(text, region).some(({ number }) => number)) return 'phone'
  if (mayHoldPhones(heading)) return undefined
  if (readYesNo(text)) return kind === 'services' || text === '1' ? undefined : 'details'
  const value = readMills(text, 'EUR') ?? readDuration(text) ?? readTimeRange(text)
  return value === undefined && /\p{L}/u.test(text) && !CODE.test(text) ? 'details' : undefined
}

/** Asks about each column that no field takes although its content would be missed. */
async function leftOutColumns(
  kind: ImportKind,
  table: Table,
  choices: Choices,
  region: CountryCode,
  label: Label,
): Promise<Question[]> {
  const { headings, filled, used } = table
  const chosen = chosenFields(kind, headings, choices)
  // A column that was chosen stays among them, so that its answer can be changed.
  const isUnknown = (place: number, heading = headings[place] ?? ''): boolean =>
    !isPassedOver(heading) && (chosen.has(place) ? !recognise(kind, heading) : !used.includes(place))
  const judged = new Map([...filled].filter((place) => isUnknown(place)).map((place) => [place, 0]))
  const questions: Question[] = []

  for await (const line of paced(table.lines)) {
    if (judged.size === 0) break
    const { cells } = unpack(line)
    for (const [place, count] of judged) {
      const cell = cells[place] ?? ''
      if (isBlank(cell) || saysNothing(cell) || readYesNo(cell) === false) continue
      const field = fieldFor(kind, headings[place] ?? '', cell, region)
      if (field || count >= MAX_JUDGED) judged.delete(place)
      else judged.set(place, count + 1)
      if (!field) continue
      const fitting =
        field === 'details' || kind === 'services' ? [] : [{ value: field, label: label(field) }]
      const options = [
        ...fitting,
        { value: 'details', label: phrase(`import.questions.keepAs.${kind}`) },
        { value: IGNORED, label: phrase('import.columns.ignore') },
      ]
      const answer = chosen.has(place) ? (chosen.get(place) ?? IGNORED) : undefined
      if (answer && !options.some(({ value }) => value === answer)) continue
      const message = phrase('import.questions.leftOut', {
        column: headings[place] ?? '',
        value: excerpt(cell),
      })
      questions.push({ topic: 'leftOut', subject: String(place + 1), message, options, answer })
    }
  }
  return questions.sort((a, b) => Number(a.subject) - Number(b.subject))
}

/** Asks for the columns that the file needs and, once it has them, about those that would be lost. */
export async function columnQuestions(
  kind: ImportKind,
  table: Table,
  choices: Choices,
  region: CountryCode,
  label: Label,
): Promise<Question[]> {
  const missing = missingColumns(kind, table, choices, label)
  return missing.length > 0 ? missing : leftOutColumns(kind, table, choices, region, label)
}
