import iconv from 'iconv-lite'
import { cleanLine } from '@/lib/platform/text/clean'
import { readHandle } from '@/lib/platform/text/instagram'
import { labelRank } from '../../cells/phones'
import { parseProperty, type Property, QUOTED_PRINTABLE, textDesign } from '../content-lines'

export interface Card {
  name: string
  /** Mobile numbers come first and fax numbers last. */
  phones: string[]
  emails: string[]
  birthday: string
  instagram: string
  /** The notes, with what has no field of its own: postal addresses, further handles and a nickname. */
  notes: string
  company: string
  groups: string
}

interface Labelled extends Property {
  /** The property's types and other parameters, with the label that an iPhone keeps in a line of its own. */
  label: string
}

const DESIGN = textDesign({ n: ';', org: ';', adr: ';', categories: ',', 'x-android-custom': ';' })
const UNWANTED = ['PHOTO', 'LOGO', 'SOUND', 'KEY', 'X-MS-CARDPICTURE', 'X-MS-OL-DESIGN', 'VERSION', 'PRODID']
const PROFILES = /^(url|impp|(x-)?socialprofile|x-instagram|x-custom-im|x-android-custom)$/
const INSTAGRAM = /instagr\.?am/i

export function isCardProperty(name: string): boolean {
  return !UNWANTED.includes(name)
}

function decodeQuotedPrintable(text: string, charset: string): string {
  const encoding = iconv.encodingExists(charset) ? charset : 'utf-8'
  return text.replace(/(?:=[\da-f]{2})+/gi, (run) =>
    iconv.decode(Buffer.from(run.replaceAll('=', ''), 'hex'), encoding),
  )
}

/** Parses a line of any version. ical.js lacks two things of vCard 2.1: types without `TYPE=`, and quoted-printable. */
function parseLine(line: string): Property {
  const named = line.replace(/^[^:"]*/, (head) => head.replace(/;(?=[^;=]+(;|$))/g, ';TYPE='))
  const property = parseProperty(named, DESIGN)
  if (!QUOTED_PRINTABLE.test(line)) return property
  const charset = String(property.parameters.charset)
  return { ...property, parts: property.parts.map((part) => decodeQuotedPrintable(part, charset)) }
}

function withLabels(properties: Property[]): Labelled[] {
  const labels = new Map(
    properties.filter(({ name }) => name === 'x-ablabel').map((each) => [each.parameters.group, each.parts]),
  )
  return properties.map((property) => {
    const { parameters } = property
    const own = parameters.group && labels.get(parameters.group)
    return { ...property, label: [Object.entries(parameters), own].flat(3).join(' ') }
  })
}

/** Lists numbers or addresses once each, the best first. */
function ranked(properties: Labelled[]): string[] {
  const values = properties
    .sort((a, b) => labelRank(a.label) - labelRank(b.label))
    .map(({ parts }) => cleanLine(parts.join('')).replace(/^(tel|mailto):/i, ''))
  return [...new Set(values.filter(Boolean))]
}

function joined(parts: (string | undefined)[], separator: string): string {
  return parts
    .map((part) => cleanLine(part ?? ''))
    .filter(Boolean)
    .join(separator)
}

/** Takes the name as the phone shows it, unless that is only her first name, or "Müller, Anna" as in Outlook. */
function nameOf(shown: string, [last, first, middle]: string[]): string {
  const built = joined([first, middle, last], ' ')
  return built && (!shown || shown === first || (first && shown.startsWith(`${last},`))) ? built : shown
}

/** Spells a birthday as the import reads it. An iPhone marks a year that only stands in for an unknown one. */
function birthdayOf(property: Property | undefined): string {
  const written = property?.parts.join('').trim() ?? ''
  const [, year, month, day] = /^(\d{4}|--)-?(\d\d)-?(\d\d)(T|$)/.exec(written) ?? []
  if (!year) return written
  const isUnknown = ['--', '0000', property?.parameters['x-apple-omit-year']].includes(year)
  return `${isUnknown ? '-' : year}-${month}-${day}`
}

function handlesIn(properties: Labelled[]): string[] {
  const handles = properties
    .filter(({ name, label, parts }) => PROFILES.test(name) && INSTAGRAM.test(`${name} ${label} ${parts}`))
    .map(({ name, parameters, parts }) => {
      // Android's own line begins with its kind.
      const value = parts[name === 'x-android-custom' ? 1 : 0] ?? ''
      const written = String(parameters['x-user'] ?? value).replace(/^(?!https?:)[\w-]+:/i, '')
      return readHandle(written) ?? written
    })
  return [...new Set(handles.filter(Boolean))]
}

/** Reads a vCard's lines. A card that stands for a group of contacts gives nothing. */
export function parseCard(lines: string[]): Card | undefined {
  const properties = withLabels(lines.map(parseLine))
  const all = (wanted: string): Labelled[] => properties.filter(({ name }) => name === wanted)
  const partsOf = (wanted: string): string[] => all(wanted).flatMap(({ parts }) => parts)
  if (/group/i.test(`${partsOf('kind')} ${partsOf('x-addressbookserver-kind')}`)) return undefined

  const company = joined(partsOf('org'), ', ')
  const [instagram = '', ...moreHandles] = handlesIn(properties)
  const addresses = all('adr').flatMap(
    ({ parts, parameters }) => joined(parts, ', ') || parameters.label || [],
  )
  const android = all('x-android-custom').filter(({ parts }) => parts[0]?.endsWith('/nickname'))
  const name = nameOf(cleanLine(partsOf('fn')[0] ?? ''), partsOf('n'))
  const nickname = joined([...partsOf('nickname'), ...android.map(({ parts }) => parts[1])], ' ')
  const notes = [
    ...partsOf('note'),
    ...(addresses.length > 0 ? addresses : partsOf('label')),
    ...moreHandles.map((handle) => `Instagram: ${handle}`),
    nickname && (name || company) && `"${nickname}"`,
  ]
  return {
    name: name || company || nickname,
    phones: ranked(all('tel')),
    emails: ranked(all('email')),
    birthday: birthdayOf(all('bday')[0]),
    instagram,
    notes: notes.filter(Boolean).join('\n'),
    company: name && name !== company ? company : '',
    groups: joined(partsOf('categories'), ', '),
  }
}
