import { isSame } from '@/lib/platform/audit/is-same'
import type { Locale } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { groupBy } from '@/lib/platform/lists/group-by'
import { fold } from '@/lib/platform/text/fold'
import { perLanguage } from '@/lib/salon/catalog/fields'
import { MAX_LINES } from '@/lib/scheduling/lengths'
import type { Offer, Question } from '../../schemas'
import { readSize } from '../cells/words'
import { type Context, remark } from './row-reader'
import { anyText, type ServiceDraft } from './service-drafts'

/** What could be made of one row. */
interface Proposal {
  draft: ServiceDraft
  carryOut(): void
}

type Propose = (drafts: ServiceDraft[], locale: Locale) => Proposal[]

const isPlain = ({ isLine, isAddOn, slug }: ServiceDraft): boolean => isLine && !isAddOn && !slug

const proposeLines: Propose = (drafts, locale) =>
  drafts
    .filter(
      ({ isLine, slug, description, imageUrl }) =>
        !isLine && !slug && !imageUrl && !anyText(description, locale),
    )
    .map((draft) => ({ draft, carryOut: () => void (draft.isLine = true) }))

/** Finds the rows of a category whose names differ only in a last word such as "kurz" or "lang". */
const proposeVariants: Propose = (drafts, locale) => {
  const sized = drafts.filter(isPlain).flatMap((draft) => {
    const [, stem, size = ''] = /^(.+?)[\s,:(/–-]+(\p{L}+)\)?$/u.exec(anyText(draft.name, locale)) ?? []
    return stem && readSize(size) && !anyText(draft.heading, locale) ? { draft, stem } : []
  })
  const groups = groupBy(sized, ({ draft, stem }) => [fold(`${anyText(draft.category, locale)}\n${stem}`)])
  return [...groups.values()].flatMap(([first, ...others]) =>
    first && others.length > 0
      ? [first, ...others].map(({ draft }) => ({
          draft,
          carryOut() {
            draft.heading = perLanguage((language) => (language === locale ? first.stem : ''))
            draft.report.reasons.push(remark('variant', { name: first.stem }))
          },
        }))
      : [],
  )
}

/** Finds the rows that join other rows' names with a plus. "Intim" stands for "Intim komplett" if nothing else begins so. */
const proposeCombinations: Propose = (drafts, locale) => {
  const named = drafts.map((draft) => ({ draft, name: fold(anyText(draft.name, locale)) }))
  const singles = named.filter(({ draft, name }) => !name.includes('+') && draft.priceKind !== 'on-request')
  function partFor(word: string): ServiceDraft | undefined {
    const exact = singles.filter(({ name }) => name === word)
    const [first, another] =
      exact.length > 0 ? exact : singles.filter(({ name }) => name.startsWith(`${word} `))
    return another ? undefined : first?.draft
  }
  return named.flatMap(({ draft, name }) => {
    const words = name.split('+').map((word) => word.trim())
    if (
      words.length < 2 ||
      words.length > MAX_LINES ||
      !isPlain(draft) ||
      draft.priceKind !== 'fixed' ||
      !draft.isBookableOnline
    )
      return []
    const parts = [...new Set(words.flatMap((word) => partFor(word) ?? []))]
    // A part from another category is named with it, since "Legs" under Laser is not "Legs" under Waxing.
    const placed = ({ name, category }: ServiceDraft): string =>
      anyText(name, locale) + (isSame(category, draft.category) ? '' : ` (${anyText(category, locale)})`)
    function carryOut(): void {
      draft.parts = parts
      draft.report.reasons.push(remark('combination', { names: parts.map(placed).join(' + ') }))
    }
    return parts.length === words.length ? { draft, carryOut } : []
  })
}

const PROPOSALS: [Offer, Propose][] = [
  ['lines', proposeLines],
  ['variants', proposeVariants],
  ['combinations', proposeCombinations],
]

/** Offers to make more of a price list than its plain rows, and does so where the answer is yes. */
export function makeOffers(drafts: ServiceDraft[], { choices, settings: { locale } }: Context): Question[] {
  return PROPOSALS.flatMap(([topic, propose]) => {
    const proposals = propose(drafts, locale)
    const [first] = proposals
    if (!first) return []
    const answer = choices[topic] ?? 'no'
    if (answer === 'yes') for (const { carryOut } of proposals) carryOut()
    const message = phrase(`import.offers.${topic}.question`, {
      count: proposals.length,
      name: anyText(first.draft.name, locale),
    })
    const options = (['yes', 'no'] as const).map((value) => ({
      value,
      label: phrase(`import.offers.${topic}.${value}`),
    }))
    return { topic, message, options, answer }
  })
}
