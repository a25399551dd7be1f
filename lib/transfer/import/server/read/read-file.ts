import iconv from 'iconv-lite'
import { phrase } from '@/lib/platform/i18n/phrase'
import { MAX_FILE_BYTES, MAX_FILE_MB, MAX_TITLE_ROWS } from '../../limits'
import { refusal } from '../../refusal'
import type { Choices, Question } from '../../schemas'
import { plausibleReadings, type Reading } from './encoding'
import type { Cell, Line } from './grid'
import { readCsv } from './read-csv'
import { readWorkbook } from './read-workbook'

type HeadingCounter = (cells: Cell[]) => number

interface FileContent {
  /** Missing while a question is open. */
  lines?: Line[]
  questions: Question[]
}

/** "Adý" is no heading, and "Adı" is. */
function bestByHeadings(bytes: Buffer, readings: Reading[], knownHeadings: HeadingCounter): Reading[] {
  const known = readings.map(({ encoding }) =>
    knownHeadings(iconv.decode(bytes.subarray(0, 1000), encoding).split(/[;,\t|\r\n]/)),
  )
  return readings.filter((_, at) => known[at] === Math.max(...known))
}

async function readText(
  bytes: Buffer,
  choices: Choices,
  knownHeadings: HeadingCounter,
): Promise<FileContent> {
  const readings = bestByHeadings(bytes, await plausibleReadings(bytes), knownHeadings)
  const isClear = readings.length === 1 || readings.every(({ sample }) => sample === '')
  const encoding = choices.encoding ?? (isClear ? readings[0]?.encoding : undefined)
  const text = iconv.decode(bytes, encoding ?? 'windows-1252')
  const head = text.slice(0, 4000)
  const isBinary = (head.match(/[\0-\x08]/g) ?? []).length > head.length / 100
  if (/^\s*BEGIN:V(CARD|CALENDAR)|^\s*<[?!a-z]|^\s*(\[\s*)?\{/i.test(head) || isBinary)
    throw refusal('notATable')

  const options = readings.map(({ encoding, sample }) => ({ value: encoding, label: sample }))
  const question: Question = {
    topic: 'encoding',
    message: phrase('import.questions.encoding'),
    options,
    answer: encoding,
  }
  return { lines: encoding && (await readCsv(text, knownHeadings)), questions: isClear ? [] : [question] }
}

async function readSheet(
  bytes: Buffer,
  choices: Choices,
  knownHeadings: HeadingCounter,
): Promise<FileContent> {
  const filled = (await readWorkbook(bytes)).filter(({ lines }) => lines.length > 0)
  const fitting = filled.filter(
    ({ lines, isHidden }) =>
      !isHidden && lines.slice(0, MAX_TITLE_ROWS).some(({ cells }) => knownHeadings(cells) > 1),
  )
  const candidates = fitting.length > 0 ? fitting : filled
  const named = filled.find(({ name }) => name.toLowerCase() === choices.sheet?.toLowerCase())
  if (choices.sheet !== undefined && !named)
    throw refusal('noSuchSheet', { name: choices.sheet, sheets: filled.map(({ name }) => name).join(', ') })
  if (filled.length < 2) return { lines: filled[0]?.lines ?? [], questions: [] }

  const sheet = named ?? (candidates.length === 1 ? candidates[0] : undefined)
  const options = filled.map(({ name }) => ({ value: name, label: name }))
  const message = phrase('import.questions.sheet')
  return { lines: sheet?.lines, questions: [{ topic: 'sheet', message, options, answer: sheet?.name }] }
}

/** From bytes to rows of cells. What the file is follows from its content, never from its name. */
export async function readFile(
  bytes: Buffer,
  choices: Choices,
  knownHeadings: HeadingCounter,
): Promise<FileContent> {
  if (bytes.length > MAX_FILE_BYTES) throw refusal('tooLarge', { limit: MAX_FILE_MB })
  const signature = bytes.toString('latin1', 0, 4)
  if (signature === '%PDF') throw refusal('pdf')
  if (signature === '\xd0\xcf\x11\xe0') throw refusal('xls')
  if (signature === '\x89PNG' || signature.startsWith('\xff\xd8\xff')) throw refusal('notATable')
  return (signature === 'PK\x03\x04' ? readSheet : readText)(bytes, choices, knownHeadings)
}
