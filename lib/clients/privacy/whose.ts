import { fold } from '@/lib/platform/text/fold'

export interface Names {
  /** The names on the client's record, or merged into it. */
  own: string[]
  /** The names given for her bookings, such as one that she no longer has. */
  used: string[]
  /** The names of other clients with one of her addresses or numbers. */
  relatives: string[]
}

function wordsOf(name: string): string[] {
  return fold(name)
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
}

/** Whether the given name is part of the known one, or extends it. One known word is too little: families share it. */
function canStandFor(given: string, known: string): boolean {
  const [givenWords, knownWords] = [wordsOf(given), wordsOf(known)]
  const isPart = givenWords.length > 0 && givenWords.every((word) => knownWords.includes(word))
  return isPart || (knownWords.length > 1 && knownWords.every((word) => givenWords.includes(word)))
}

/** Whether what came from one of her addresses or numbers under this name is hers. In doubt it is not. */
export function isHerName(given: string, { own, used, relatives }: Names): boolean {
  if (own.some((name) => fold(name) === fold(given))) return true
  const fits = (known: string): boolean => canStandFor(given, known)
  return [...own, ...used].some(fits) && !relatives.some(fits)
}
