import { phrase } from '@/lib/platform/i18n/phrase'
import { MAX_FILE_BYTES, MAX_FILE_MB, MAX_TITLE_ROWS } from '../../limits'
import { refusal } from '../../refusal'
import { type FileContent, type Reading, topCells } from './grid'
import { readText } from './read-text'
import { readWorkbook, type WorkbookFile } from './read-workbook'

async function readSheet(file: WorkbookFile, { choices, knownHeadings }: Reading): Promise<FileContent> {
  const filled = (await readWorkbook(file)).filter(({ lines }) => lines.length > 0)
  const fitting = filled.filter(
    ({ lines, isHidden }) =>
      !isHidden && topCells(lines, MAX_TITLE_ROWS).some((cells) => knownHeadings(cells) > 1),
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

/** Turns a file's bytes into rows of cells. Its content decides what kind of file it is, never its name. */
export async function readFile(bytes: Buffer, reading: Reading): Promise<FileContent> {
  if (bytes.length > MAX_FILE_BYTES) throw refusal('tooLarge', { limit: MAX_FILE_MB })
  const signature = bytes.toString('latin1', 0, 4)
  if (signature === '%PDF') throw refusal('pdf')
  if (signature === '\x89PNG' || signature.startsWith('\xff\xd8\xff')) throw refusal('notATable')
  const isArchive = signature === 'PK\x03\x04'
  if (isArchive || signature === '\xd0\xcf\x11\xe0') return readSheet({ bytes, isArchive }, reading)
  return readText(bytes, reading)
}
