// vCard and iCalendar share their syntax. ical.js parses only whole files, in one go, and gives up at the first
// faulty line, so the file is cut into properties here and the library parses each of them.
import ICAL from 'ical.js'
import { paced } from '@/lib/platform/runtime/in-chunks'
import { refusal } from '../../refusal'

/** The longest text of a property that is kept. Only pictures and attachments are longer. */
const MAX_LINE_LENGTH = 100_000
/** The most lines of one card or event. A series may have thousands of exceptions. */
const MAX_LINES = 10_000
/** Matches any line end, but no carriage return at the end of a piece, whose line feed may follow in the next. */
const LINE_END = /\r{0,2}\n|\r(?!\r?$)/
const PROPERTY_NAME = /^(?:[\w-]+\.)?([\w-]+)[;:]/
export const QUOTED_PRINTABLE = /^[^:]*[;=]QUOTED-PRINTABLE[;:]/i

/** A card, an event or a time zone, with its unfolded lines. The BEGIN and END of its parts are among them. */
export interface Block {
  name: string
  lines: string[]
}

export interface Property {
  name: string
  parameters: Record<string, string | string[] | undefined>
  /** The value, or each part of a list or of a structured value. */
  parts: string[]
}

export type Design = NonNullable<Parameters<typeof ICAL.parse.property>[1]>

/** Removes the folds that cut a UTF-8 character in two, which would leave the file without a valid encoding. */
export function withWholeCharacters(bytes: Buffer): Buffer {
  const text = bytes.toString('latin1')
  const mended = text.replace(/\r?\n[ \t](?=[\x80-\xbf])/g, '')
  return mended.length < text.length ? Buffer.from(mended, 'latin1') : bytes
}

function* rawLines(pieces: Iterable<string>): Generator<string> {
  let rest = ''
  for (const piece of pieces) {
    const lines = (rest + piece).split(LINE_END)
    rest = lines.pop()?.slice(0, MAX_LINE_LENGTH) ?? ''
    yield* lines
  }
  yield* rest.split('\r')
}

/** Joins a line to the property before it, unless it begins a new one. */
function continued(property: string, last: string, line: string): string | undefined {
  if (last.trimEnd().endsWith('=') && QUOTED_PRINTABLE.test(property))
    return property.trimEnd().slice(0, -1) + line
  if (/^[ \t]/.test(line)) return property + line.slice(1)
  if (PROPERTY_NAME.test(line)) return undefined
  // Some programs leave the line breaks of a note unescaped.
  return line && `${property}\\n${line}`
}

/** Yields each card or event of these names. Unwanted properties, and those of an event's alarm, are dropped. */
export async function* blocksOf(
  pieces: Iterable<string>,
  names: string[],
  isWanted: (property: string) => boolean,
): AsyncGenerator<Block> {
  const open: string[] = []
  let block: Block | undefined
  let [property, last] = ['', '']

  function keep(line: string): void {
    if (block && block.lines.push(line.trimEnd()) > MAX_LINES) throw refusal('incomplete')
  }

  for await (const line of paced(rawLines(pieces))) {
    const [, edge, word = ''] = /^(BEGIN|END):(.*)/i.exec(property ? line : line.trim()) ?? []
    const joined = edge ? undefined : continued(property, last, line)
    last = line
    if (joined !== undefined) {
      if (joined && property.length < MAX_LINE_LENGTH) property = joined
      continue
    }
    const finished = PROPERTY_NAME.exec(property)?.[1]?.toUpperCase()
    if (finished && open.at(-1) !== 'VALARM' && isWanted(finished)) keep(property)
    property = edge ? '' : line
    if (!edge) continue

    const name = word.trim().toUpperCase()
    const isBeginning = edge.toUpperCase() === 'BEGIN'
    if (isBeginning ? block && names.includes(name) : open.pop() !== name) throw refusal('incomplete')
    if (isBeginning) open.push(name)
    if (!names.includes(name)) keep(line)
    else if (isBeginning) block = { name, lines: [] }
    else if (block) {
      yield block
      block = undefined
    }
  }
  if (open.length > 0) throw refusal('incomplete')
}

/**
 * Tells ical.js which properties have several parts. All values are read as text, because the library garbles a
 * date that departs from the standard instead of refusing it.
 */
export function textDesign(separators: Record<string, string>): Design {
  const { text } = ICAL.design.icalendar.value as Record<string, unknown>
  const property = Object.entries(separators).map(([name, multiValue]) => [
    name,
    { defaultType: 'text', multiValue },
  ])
  return {
    name: 'text',
    value: { text, unknown: text },
    param: { type: { multiValue: ',' } },
    property: Object.fromEntries(property),
    propertyGroups: true,
  } as Design
}

/** Parses one line. A line with a faulty parameter is read without its parameters. */
export function parseProperty(line: string, design: Design): Property {
  if (/^(BEGIN|END)[;:]/i.test(line)) return { name: '', parameters: {}, parts: [] }

  function parse(text: string): Property {
    const [name, parameters, , ...parts] = ICAL.parse.property(text, design) as [
      string,
      Property['parameters'],
      string,
      ...string[],
    ]
    return { name, parameters, parts }
  }
  try {
    return parse(line)
  } catch {
    return parse(line.replace(/;[^:]*:?/, ':'))
  }
}
