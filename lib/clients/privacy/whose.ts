import { fold } from '@/lib/platform/text/fold'

export interface Names {
  /** On her record, or merged into it. */
  own: string[]
  /** Given for her bookings, such as a name that she no longer has. */
  used: string[]
  /** Of other clients with one of her addresses or numbers. */
  relatives: string[]
}

function wordsOf(name: string): string[] {
  return fold(name)
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
}

/** A part of the known name, or that name with more to it. One known word may be a family's name, so is too little. */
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
