import { distinct } from '@/lib/platform/lists/distinct'
import { fold, nameKey } from '@/lib/platform/text/fold'

export interface Names {
  /** The names on the client's record, or merged into it. */
  own: string[]
  /** The names given for her bookings, such as one that she no longer has. */
  used: string[]
  /** The names of other clients who use the same address or number. */
  relatives: string[]
}

/** A client, with all her names and all her addresses and numbers. */
export interface Person extends Pick<Names, 'own' | 'used'> {
  details: string[]
}

/** Something that points at no client record, such as a message. */
export interface Signed {
  name: string
  email: string | null
  phone: string | null
}

/**
 * Why something may not be hers: it came from details that are hers alone but under another name or a relative's,
 * from details that another client uses too, or under her name from details that she never gave.
 */
export const DOUBTS = ['otherName', 'relativeName', 'shared', 'sameName'] as const
export type Doubt = (typeof DOUBTS)[number]

export function detailsOf({ email, phone }: Omit<Signed, 'name'>): string[] {
  return distinct([email, phone])
}

export function usesAny(person: Person, details: string[]): boolean {
  return details.some((detail) => person.details.includes(detail))
}

export function hasName(names: string[], name: string): boolean {
  return names.some((each) => nameKey(each) === nameKey(name))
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

/** Whether a name can only stand for her. */
export function isHerName(given: string, { own, used, relatives }: Names): boolean {
  if (hasName(own, given) && !hasName(relatives, given)) return true
  const fits = (known: string): boolean => canStandFor(given, known)
  return [...own, ...used].some(fits) && !relatives.some(fits)
}

/** The doubt about something that bears her name or one of her details, or null if it is plainly hers. */
export function doubtAbout(item: Signed, her: Person, others: Person[]): Doubt | null {
  const details = detailsOf(item)
  if (!usesAny(her, details)) return 'sameName'
  const relatives = others.filter((other) => usesAny(other, details)).flatMap(({ own }) => own)
  if (isHerName(item.name, { ...her, relatives })) return null
  if (relatives.length > 0) return 'shared'
  // A daughter who shares her mother's number may well write from her mother's address.
  const family = others.filter((other) => usesAny(other, her.details)).flatMap(({ own }) => own)
  return family.some((known) => canStandFor(item.name, known)) ? 'relativeName' : 'otherName'
}

/** What the admin has decided, by the keys of doubtful items. */
export interface Ticks {
  include: string[]
  exclude: string[]
}

export const NO_TICKS: Ticks = { include: [], exclude: [] }

/** Whether something counts as hers. Of the doubtful items, only those under an unknown name start out ticked. */
export function countsAsHers(key: string, doubt: Doubt | null, { include, exclude }: Ticks): boolean {
  if (doubt === null) return true
  return !exclude.includes(key) && (doubt === 'otherName' || include.includes(key))
}
