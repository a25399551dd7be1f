import { latinDigits } from '@/lib/platform/text/clean'
import { readPhone } from '@/lib/platform/text/read-phone'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { readStatus } from '../../cells/words'
import { isFiller, type Word } from './title-words'

/** What a title says besides its services. */
export interface TitleParts {
  name: string
  /** Whether the name is a client's only without some of its words. */
  isShortened: boolean
  /** Set if the title says that the visit did not take place. */
  status?: string
  /** Whether words are left over, which the note must keep. */
  saysMore: boolean
}

const PHONE_NUMBER = /(?<![\d./-])(?:\+|\(?0)\d[\d ()/-]{7,20}\d/g
/** What may stand between two words of one name: "Anna-Lena M. Berg". */
const WITHIN_NAME = /^(\.? |-)$/
/** Words that often stand before a name, and would gather many clients on one record. */
const LABELS = ['neukundin', 'neukunde', 'stammkundin', 'kundin', 'kunde', 'client', 'musteri']
const CROSSED_OUT = /[❌❎✖]/u
const SALUTATION = /^(Frau|Fr\.|Mr?s\.?|Miss|Bayan|السيدة) /
/** The ending of "İpek’in" or "Anna's". */
const POSSESSIVE = /['’](n?[ıiuü]n|s)$/

/**
 * Finds the first phone number in a text, other than the salon's own. It may run into a time or a price, so its last
 * groups are tried without.
 */
export function findPhone(text: string, { phone, phoneRegion }: Salon['settings']): string | undefined {
  for (const found of latinDigits(text).match(PHONE_NUMBER)?.slice(0, 5) ?? []) {
    const written = [found, found.replace(/[ /-]+\d{1,3}$/, '')]
      .filter((each) => !/^\d\d?[/-]\d\d?[/-]\d{2,4}\b/.test(each))
      .find((each) => readPhone(each, phoneRegion).number)
    if (written && readPhone(written, phoneRegion).number !== phone) return written
  }
  return undefined
}

/** Finds a word or two such as "abgesagt" or "no show". */
function findAbsence(words: Word[]): { status: string; words: Word[] } | undefined {
  for (const at of words.keys()) {
    for (const some of [words.slice(at, at + 2), words.slice(at, at + 1)]) {
      const status = readStatus(some.map(({ key }) => key).join(' '))
      if (status === 'cancelled' || status === 'no-show') return { status, words: some }
    }
  }
  return undefined
}

/** Takes the first words in a row that are no treatment, number or filler for the client's name. */
export function splitTitle(
  title: string,
  words: Word[],
  serviceWords: Word[],
  isClient: (name: string) => boolean,
): TitleParts {
  const absence = findAbsence(words)
  const rest = words.filter(
    (word) => !isFiller(word) && ![serviceWords, absence?.words].flat().includes(word),
  )
  const name: Word[] = []
  // "Bei Sara" names the therapist.
  const mayBeName = (word: Word): boolean =>
    !/\d/.test(word.key) && !LABELS.includes(word.key) && words[words.indexOf(word) - 1]?.key !== 'bei'
  for (const word of rest.filter(mayBeName)) {
    const gap = title.slice(name.at(-1)?.to, word.from)
    const isSurnameFirst = name.length === 1 && gap === ', ' && /\p{Lu}/u.test(title.charAt(word.from))
    if (name.length > 0 && !WITHIN_NAME.test(gap) && !isSurnameFirst) break
    name.push(word)
  }
  const beginnings = name.map(({ to }) => title.slice(name[0]?.from, to).replace(POSSESSIVE, ''))
  const whole = beginnings.at(-1) ?? ''
  // "Frau Maria Müller Gutschein" is the client Maria Müller, but "Maria Lang" is not the client Maria.
  const client = beginnings
    .flatMap((each) => [each.replace(SALUTATION, ''), each])
    .findLast((each) => (each === whole || each.includes(' ')) && isClient(each))
  const isShortened = client !== undefined && client !== whole
  return {
    name: client ?? whole,
    isShortened,
    status: absence?.status ?? (CROSSED_OUT.test(title) ? 'cancelled' : undefined),
    saysMore: name.length < rest.length || isShortened,
  }
}
