import iconv from 'iconv-lite'
import { chardet } from 'jschardet'
import { phrase } from '@/lib/platform/i18n/phrase'
import { paced } from '@/lib/platform/runtime/in-chunks'
import { refusal } from '../../refusal'
import { ENCODINGS, type Question } from '../../schemas'
import { readCalendar } from './calendar/read-calendar'
import { readContacts } from './contacts/read-contacts'
import { withWholeCharacters } from './content-lines'
import type { FileContent, Reading } from './grid'
import { readCsv } from './read-csv'

const PIECE_BYTES = 64 * 1024
/** The detector holds up the server for as long as it reads. */
const MAX_SAMPLE_BYTES = 32 * 1024
const DETECTION = {
  // The Mac and MS-DOS encodings are left to the user, because the detector takes some Western files for them.
  includeEncodings: ['ascii', 'utf-16', ...ENCODINGS.filter((name) => /^(utf|windows)/.test(name))],
}
const BEGINNING_BYTES = 8000
const CARD_OR_CALENDAR = /^\s*BEGIN:V(CARD|CALENDAR)/i
const MARKUP_OR_JSON = /^\s*<[?!a-z]|^\s*(\[\s*)?\{/i
const BEYOND_GERMAN = /[^\0-\x7fäöüÄÖÜß€]/
const WORD_BEYOND_ASCII = /[A-Za-z]{0,20}[\x80-\xff][A-Za-z\x80-\xff]*/g

/** Cuts a file into pieces, after a line where there is one, so that words stay whole. */
function* piecesOf(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length;) {
    const piece = bytes.subarray(start, start + PIECE_BYTES)
    const length =
      piece.length < PIECE_BYTES ? piece.length : piece.findLastIndex(isLineEnd) + 1 || PIECE_BYTES
    yield piece.subarray(0, length)
    start += length
  }
}

function isLineEnd(byte: number): boolean {
  return byte === 0x0a || byte === 0x0d
}

function* decoded(bytes: Buffer, encoding: string): Generator<string> {
  const decoder = iconv.getDecoder(encoding as iconv.Encoding)
  for (const piece of piecesOf(bytes)) yield decoder.write(piece)
  yield decoder.end() ?? ''
}

/**
 * The detector gets each word beyond ASCII once, or the German rest of a list would outweigh its Arabic names.
 * A file with zero bytes is UTF-16 or no text at all, and the detector gets its beginning as it is.
 */
async function sampleOf(bytes: Buffer): Promise<Buffer> {
  const beginning = bytes.subarray(0, MAX_SAMPLE_BYTES)
  const words = new Set<string>()
  let size = 0
  for await (const piece of paced(beginning.includes(0) ? [] : piecesOf(bytes))) {
    for (const word of piece.toString('latin1').match(WORD_BEYOND_ASCII) ?? []) {
      if (size > MAX_SAMPLE_BYTES || words.has(word)) continue
      words.add(word)
      size += word.length
    }
    if (size > MAX_SAMPLE_BYTES) break
  }
  return size > 0 ? Buffer.from([...words].join(' '), 'latin1') : beginning
}

/** Finds the first character beyond German in an encoding with one byte a character, where text and bytes line up. */
async function firstBeyondGerman(bytes: Buffer, encoding: string): Promise<number> {
  let passed = 0
  for await (const text of paced(decoded(bytes, encoding))) {
    const at = text.search(BEYOND_GERMAN)
    if (at >= 0) return passed + at
    passed += text.length
  }
  return -1
}

/**
 * Lets the user correct the encoding, which the detector can get wrong on a short list of names. Unicode and
 * plain German leave no doubt.
 */
async function encodingQuestions(bytes: Buffer, detected: string, answer: string): Promise<Question[]> {
  const doubtfulAt = detected.startsWith('utf') ? -1 : await firstBeyondGerman(bytes, detected)
  if (doubtfulAt < 0) return []
  const sample = bytes.subarray(Math.max(0, doubtfulAt - 12), doubtfulAt + 12)
  const options = ENCODINGS.filter((name) => !name.startsWith('utf-16')).map((value) => ({
    value,
    label: `${iconv.decode(sample, value).replace(/\s+/g, ' ')} (${value})`,
  }))
  return [{ topic: 'encoding', message: phrase('import.questions.encoding'), options, answer }]
}

/** Reads the rows of a text, as a CSV file unless its beginning shows that it holds contacts or a calendar. */
async function readRows(text: Iterable<string>, beginning: string, reading: Reading): Promise<FileContent> {
  const format = CARD_OR_CALENDAR.exec(beginning)?.[1]?.toUpperCase()
  if (format === 'CARD' && reading.kind !== 'clients') throw refusal('contactsElsewhere')
  if (format === 'CALENDAR' && reading.kind !== 'bookings') throw refusal('calendarElsewhere')
  if (format) return (format === 'CARD' ? readContacts : readCalendar)(text, reading)
  if (MARKUP_OR_JSON.test(beginning)) throw refusal('notATable')
  return { lines: await readCsv(text, reading.knownHeadings), questions: [] }
}

export async function readText(file: Buffer, reading: Reading): Promise<FileContent> {
  const bytes = CARD_OR_CALENDAR.test(file.toString('utf8', 0, BEGINNING_BYTES))
    ? withWholeCharacters(file)
    : file
  const detected = chardet.detect(await sampleOf(bytes), DETECTION).encoding?.toLowerCase()
  const encoding = reading.choices.encoding ?? detected
  if (!encoding) throw refusal('notATable')
  const beginning = iconv.decode(bytes.subarray(0, BEGINNING_BYTES), encoding)
  return {
    ...(await readRows(decoded(bytes, encoding), beginning, reading)),
    questions: detected ? await encodingQuestions(bytes, detected, encoding) : [],
  }
}
