import { groupBy } from '@/lib/platform/lists/group-by'
import type { ServiceRow } from '@/lib/salon/settings/server/load-salon'
import { foldedNames } from '../../understand/catalogue-plan'
import { isFiller, type Word, wordsOf } from './title-words'

/** The fewest letters with which a word hints at a service. A part of a word needs one more: "Brauen" in "Augenbrauen". */
const MIN_HINT_LENGTH = 4

/** A service's name in one language. */
interface Name {
  service: ServiceRow
  keys: string[]
}

/** Words in a row that all belong to a service's name. */
export interface Mention {
  service: ServiceRow
  words: Word[]
  /** Whether they are its whole name, in any order. */
  isWhole: boolean
  isInOrder: boolean
}

/** Lists a word with its beginnings and endings. */
function formsOf(key: string): string[] {
  const cuts = Array.from({ length: Math.max(0, key.length - MIN_HINT_LENGTH - 1) }, (_, at) => at + 1)
  return [key, ...cuts.flatMap((cut) => [key.slice(cut), key.slice(0, -cut)])]
}

function mentionAt(words: Word[], { service, keys }: Name): Mention {
  const missing = [...keys]
  let [isExact, isInOrder] = [true, true]
  const end = words.findIndex(({ key }) => {
    const at = missing.includes(key)
      ? missing.indexOf(key)
      : missing.findIndex(
          (each) => key.length > MIN_HINT_LENGTH && (each.startsWith(key) || each.endsWith(key)),
        )
    if (at >= 0 && missing.splice(at, 1)[0] !== key) isExact = false
    if (at > 0) isInOrder = false
    return at < 0
  })
  return {
    service,
    words: end < 0 ? words : words.slice(0, end),
    isWhole: isExact && missing.length === 0,
    isInOrder,
  }
}

function weightOf({ words, isWhole, isInOrder }: Mention): number {
  return 3 * words.length + (isWhole ? 1 + Number(isInOrder) : 0)
}

function overlap(a: Mention, b: Mention): boolean {
  return a.words.some((word) => b.words.includes(word))
}

/** Makes the function that lists what a title's words may say of the catalogue, the surest first. */
export function mentionFinder(services: ServiceRow[]): (words: Word[]) => Mention[] {
  const names = services.flatMap((service) =>
    [...new Set(foldedNames(service.name))].map((name) => ({
      service,
      keys: wordsOf(name).flatMap((word) => (isFiller(word) ? [] : word.key)),
    })),
  )
  const byForm = groupBy(names, ({ keys }) => keys.flatMap(formsOf))
  return (all) => {
    const words = all.filter((word) => !isFiller(word))
    return words
      .flatMap(({ key }, at) => (byForm.get(key) ?? []).map((name) => mentionAt(words.slice(at), name)))
      .sort((a, b) => weightOf(b) - weightOf(a))
  }
}

/**
 * Picks the services that a title names, in its order. A part of a name counts only as the surest mention, and
 * nothing is picked if another service fits as well.
 */
export function pickMentions(all: Mention[]): Mention[] {
  const mentions = all.filter(
    (each) => each.isWhole || each.words.some(({ key }) => key.length >= MIN_HINT_LENGTH),
  )
  const picked: Mention[] = []
  for (const mention of mentions) {
    const isTaken = picked.some((each) => each.service === mention.service || overlap(each, mention))
    if (isTaken || (picked.length > 0 && !mention.isWhole)) continue
    const hasRival = mentions.some(
      (other) =>
        other.service !== mention.service &&
        weightOf(other) === weightOf(mention) &&
        (!mention.isWhole || overlap(other, mention)),
    )
    if (hasRival) return []
    picked.push(mention)
  }
  return picked.sort((a, b) => (a.words[0]?.from ?? 0) - (b.words[0]?.from ?? 0))
}
