import { isUtf8 } from 'node:buffer'
import { setImmediate as nextTurn } from 'node:timers/promises'
import iconv from 'iconv-lite'
import type { Encoding } from '../../schemas'

const SLICE_BYTES = 256 * 1024
/** Enough different words to tell by, and few enough to look at each. */
const MAX_WORDS = 20_000
const WORD = /[A-Za-z\x80-\xff]{1,60}/g

// What Windows-1252 shows for the Turkish letters Ğ İ Ş ğ ı ş.
const TURKISH_OR_ICELANDIC = /[ÐÝÞðýþ]/
const WESTERN_ACCENT = /[áéíóúæøåšž]/i
/** Czech names end in ý, and Icelandic ones in ður. */
const WESTERN_WORD = /^[^ÐÝÞðýþ]+(ý|ður|ði|ða)$/
// What Windows-1252 shows for the umlauts of Excel's "CSV (Macintosh)" and "CSV (MS-DOS)".
const MAC_OR_DOS = /[a-z][ŠŸ]|[A-Za-z][ŠŸ§„”†…\ufffd][a-z]|[a-z]§$|\ufffd/
/** A word of UTF-8 in a file that is not UTF-8 throughout. */
const UTF8_WORD = /^(?:[A-Za-z]|[\xc3-\xc5\xd8\xd9][\x80-\xbf])+$/

function unicodeEncoding(bytes: Buffer): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  const head = [...bytes.subarray(0, 2000)]
  const zeros = (parity: number): number => head.filter((byte, at) => byte === 0 && at % 2 === parity).length
  if (Math.max(zeros(0), zeros(1)) > head.length / 50) return zeros(1) > zeros(0) ? 'utf-16le' : 'utf-16be'
  return isUtf8(bytes) ? 'utf-8' : undefined
}

/** The words that are not plain ASCII, one character per byte. */
async function foreignWords(bytes: Buffer): Promise<string[]> {
  const words = new Set<string>()
  for (let start = 0; start < bytes.length && words.size < MAX_WORDS; start += SLICE_BYTES) {
    for (const word of bytes.toString('latin1', start, start + SLICE_BYTES).match(WORD) ?? [])
      if (/[\x80-\xff]/.test(word)) words.add(word)
    await nextTurn()
  }
  return [...words]
}

function readAs(words: string[], encoding: Encoding): string[] {
  return iconv.decode(Buffer.from(words.join(' '), 'latin1'), encoding).split(' ')
}

function latinEncodings(words: string[]): Encoding[] {
  const western = readAs(words, 'windows-1252')
  const telling = western.filter((word) => TURKISH_OR_ICELANDIC.test(word))
  const mayBeWestern = telling.every((word) => WESTERN_ACCENT.test(word) || WESTERN_WORD.test(word))
  const mayBeTurkish = telling.length > 0 && !telling.some((word) => WESTERN_ACCENT.test(word))
  const encodings: Encoding[] = []
  if (mayBeWestern || !mayBeTurkish) encodings.push('windows-1252')
  if (mayBeTurkish || !mayBeWestern) encodings.push('windows-1254')
  const hasUmlauts = western.some((word) => /[äöüß]/.test(word))
  if (!hasUmlauts && western.some((word) => MAC_OR_DOS.test(word))) encodings.push('macintosh', 'cp850')
  return encodings
}

export interface Reading {
  encoding: Encoding
  /** Words that tell the readings apart. */
  sample: string
}

/**
 * The encodings in which the file's words look like words: one, unless it is truly ambiguous. Statistical
 * detectors need running text, and guess on a short list of names.
 */
export async function plausibleReadings(bytes: Buffer): Promise<Reading[]> {
  const unicode = unicodeEncoding(bytes)
  if (unicode) return [{ encoding: unicode, sample: '' }]

  const words = await foreignWords(bytes)
  const withArabic = readAs(words, 'windows-1256').filter((word) => /[ء-ي]/.test(word))
  const mixed = withArabic.filter((word) => /\p{Script=Latin}/u.test(word)).length
  const arabic = withArabic.filter((word) => /[ء-ي]{2}/.test(word) && !/\p{Script=Latin}/u.test(word)).length
  const encodings: Encoding[] = [
    ...(words.some((word) => UTF8_WORD.test(word)) && arabic <= mixed ? (['utf-8'] as const) : []),
    ...(arabic > 4 * mixed ? [] : latinEncodings(words)),
    ...(4 * arabic > mixed ? (['windows-1256'] as const) : []),
  ]

  const readings = encodings.map((encoding) => readAs(words, encoding))
  const differing = words.flatMap((_, at) =>
    readings.some((read) => read[at] !== readings[0]?.[at]) ? at : [],
  )
  return encodings.map((encoding, index) => ({
    encoding,
    sample: differing
      .slice(0, 3)
      .map((at) => readings[index]?.[at])
      .join(', '),
  }))
}
