import iconv from 'iconv-lite'
import { chardet } from 'jschardet'
import { phrase } from '@/lib/platform/i18n/phrase'
import { MAX_FILE_BYTES } from '../../limits'
import { refusal } from '../../refusal'
import { type Choices, ENCODINGS, type Question } from '../../schemas'
import type { FileContent, HeadingCounter } from './grid'
import { readCsv } from './read-csv'

const DETECTION = {
  // The Mac and MS-DOS encodings are left to the user, because the detector takes some Western files for them.
  includeEncodings: ['ascii', 'utf-16', ...ENCODINGS.filter((name) => /^(utf|windows)/.test(name))],
  maxBytes: MAX_FILE_BYTES,
}
const VCARD_MARKUP_OR_JSON = /^\s*BEGIN:V(CARD|CALENDAR)|^\s*<[?!a-z]|^\s*(\[\s*)?\{/i
const BEYOND_GERMAN = /[^\0-\x7fäöüÄÖÜß€]/
const WORD_BEYOND_ASCII = /[A-Za-z]{0,20}[\x80-\xff][A-Za-z\x80-\xff]*/g

/**
 * The detector gets each word beyond ASCII once, or the German rest of a list would outweigh its Arabic names.
 * A file with zero bytes is UTF-16 or no text at all, and stays whole.
 */
function sampleOf(bytes: Buffer): Buffer {
  const words = bytes.includes(0) ? null : bytes.toString('latin1').match(WORD_BEYOND_ASCII)
  return words ? Buffer.from([...new Set(words)].join(' '), 'latin1') : bytes
}

/**
 * Lets the user correct the encoding, which the detector can get wrong on a short list of names. Unicode and
 * plain German leave no doubt. The other encodings have one byte a character, so text and bytes line up.
 */
function encodingQuestions(bytes: Buffer, detected: string, answer: string): Question[] {
  const doubtfulAt = detected.startsWith('utf') ? -1 : iconv.decode(bytes, detected).search(BEYOND_GERMAN)
  if (doubtfulAt < 0) return []
  const sample = bytes.subarray(Math.max(0, doubtfulAt - 12), doubtfulAt + 12)
  const options = ENCODINGS.filter((name) => !name.startsWith('utf-16')).map((value) => ({
    value,
    label: `${iconv.decode(sample, value).replace(/\s+/g, ' ')} (${value})`,
  }))
  return [{ topic: 'encoding', message: phrase('import.questions.encoding'), options, answer }]
}

export async function readText(
  bytes: Buffer,
  choices: Choices,
  knownHeadings: HeadingCounter,
): Promise<FileContent> {
  const detected = chardet.detect(sampleOf(bytes), DETECTION).encoding?.toLowerCase()
  const encoding = choices.encoding ?? detected
  if (!encoding) throw refusal('notATable')
  const text = iconv.decode(bytes, encoding)
  if (VCARD_MARKUP_OR_JSON.test(text.slice(0, 4000))) throw refusal('notATable')
  return {
    lines: await readCsv(text, knownHeadings),
    questions: detected ? encodingQuestions(bytes, detected, encoding) : [],
  }
}
