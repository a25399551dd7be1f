import { fold } from '@/lib/platform/text/fold'

export interface Word {
  /** The word as it is compared. */
  key: string
  /** Its place in the text. */
  from: number
  to: number
}

/** The words that join a client and a treatment in a title, and belong to the name of neither. */
const FILLERS = new Set(
  `termin mit bei für und uhr appointment booking with for and at randevu randevusu ile için ve موعد حجز مع و`
    .split(' ')
    .map(keyOf),
)

/** Makes the key of a word. It drops the Arabic article, which a title often lacks. */
function keyOf(word: string): string {
  return fold(word).replace(/^ال(?=..)/, '')
}

/** Lists the words and numbers of a title or of a service's name. */
export function wordsOf(text: string): Word[] {
  return [...text.matchAll(/[\p{L}\p{N}][\p{L}\p{M}\p{N}'’]*/gu)].map(({ 0: word, index }) => ({
    key: keyOf(word),
    from: index,
    to: index + word.length,
  }))
}

export function isFiller({ key }: Word): boolean {
  return FILLERS.has(key)
}
