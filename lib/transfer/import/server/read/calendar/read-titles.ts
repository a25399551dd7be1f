import { combine } from '@/lib/bookings/core/combine'
import { MAX_EXTRA_SERVICES } from '@/lib/bookings/core/constants'
import { type LineTerms, PLAIN_TERMS } from '@/lib/bookings/core/line-terms'
import type { Localized } from '@/lib/platform/i18n/locales'
import { latinDigits } from '@/lib/platform/text/clean'
import { fold } from '@/lib/platform/text/fold'
import { priceList } from '@/lib/salon/catalog/server/public-catalog'
import type { Salon, ServiceRow } from '@/lib/salon/settings/server/load-salon'
import { type ListedTitle, SERVICE_JOINER } from '../../../format-schemas'
import { refusal } from '../../../refusal'
import { IGNORED } from '../../../schemas'
import { foldedNames } from '../../understand/catalogue-plan'
import type { Reading } from '../grid'
import { mentionFinder, pickMentions } from './find-services'
import type { IsClient } from './is-client'
import { findPhone, splitTitle, type TitleParts } from './split-title'
import { wordsOf } from './title-words'

/** The most titles whose reading is kept. Nearly every event of a long calendar may have its own. */
const MAX_REMEMBERED = 2000

/** What all events with one title become. */
export interface Title extends TitleParts {
  /** Without any, the events are skipped. */
  services: ServiceRow[]
  /** The price and length of each service, with the salon's combinations. */
  terms: LineTerms[]
  phone?: string
  /** Whether the user chose to leave it out. */
  isLeftOut: boolean
  /** Whether its services were guessed, and the user has not confirmed them. */
  isUnconfirmed: boolean
  listed: ListedTitle
}

function servicesIn(answer: string, catalogue: ServiceRow[]): ServiceRow[] {
  const find = (text: string): ServiceRow | undefined =>
    catalogue.find(({ slug }) => slug === text) ??
    catalogue.find(({ name }) => foldedNames(name).includes(fold(text)))
  if (answer === IGNORED) return []
  const names = find(answer) ? [answer] : answer.split(SERVICE_JOINER)
  // A visit with one service more is skipped as too long. Many more would take for ever to combine.
  return names.slice(0, MAX_EXTRA_SERVICES + 2).map((name) => {
    const service = find(name)
    if (!service) throw refusal('noSuchService', { name })
    return service
  })
}

function combinedTerms(services: ServiceRow[], salon: Salon): LineTerms[] {
  const lines = services.map(({ id, name, priceMills, priceKind, duration, cleanupMinutes }) => ({
    ...PLAIN_TERMS,
    serviceId: id,
    serviceName: name as Localized,
    listPriceMills: priceMills,
    priceKind,
    duration,
    cleanupMinutes,
  }))
  return lines.length > 1 ? combine(priceList(salon), lines) : lines
}

/** Gives a title its services: the user's choice for it, else the services it names, else her choice for all others. */
export class Titles {
  private readonly remembered = new Map<string, Title>()
  private readonly known = new Map<string, ListedTitle>()
  private readonly answers = new Map<string, ServiceRow[]>()
  private readonly chosen: Map<string, string>
  private readonly findMentions: ReturnType<typeof mentionFinder>

  constructor(
    private readonly catalogue: ServiceRow[],
    private readonly isClient: IsClient,
    private readonly reading: Reading,
  ) {
    this.chosen = new Map(Object.entries(reading.choices.titles ?? {}))
    this.findMentions = mentionFinder(catalogue)
  }

  private servicesFor(answer: string): ServiceRow[] {
    const services = this.answers.get(answer) ?? servicesIn(answer, this.catalogue)
    this.answers.set(answer, services)
    return services
  }

  private read(title: string): Title {
    const { choices, salon } = this.reading
    const phone = findPhone(title, salon.settings)
    const text = phone ? latinDigits(title).replace(phone, '|') : title
    const words = wordsOf(text)
    const mentions = this.findMentions(words)
    const named = pickMentions(mentions).slice(0, MAX_EXTRA_SERVICES + 1)
    const isGuess = named.some(({ isWhole }) => !isWhole)
    const answer = this.chosen.get(title) ?? (named.length > 0 ? undefined : choices.otherTitles)
    const services = answer === undefined ? named.map(({ service }) => service) : this.servicesFor(answer)

    const ofServices = services.flatMap((each) => mentions.find(({ service }) => service === each) ?? [])
    const used = [...ofServices, ...named.filter(({ isWhole }) => isWhole)]
    const parts = splitTitle(
      text,
      words,
      used.flatMap((mention) => mention.words),
      (name) => this.isClient(name, phone),
    )
    const isInDoubt = used.some(({ isWhole, service }) => !isWhole || !services.includes(service))
    const proposal = named.map(({ service }) => service.slug).join(SERVICE_JOINER)
    return {
      ...parts,
      saysMore: parts.saysMore || isInDoubt,
      services,
      terms: combinedTerms(services, salon),
      phone,
      isLeftOut: answer === IGNORED,
      isUnconfirmed: isGuess && answer === undefined,
      listed: this.known.get(title) ?? { title, count: 0, ...(proposal && { proposal, isGuess }) },
    }
  }

  of(title: string): Title {
    const read = this.remembered.get(title) ?? this.read(title)
    if (this.remembered.size >= MAX_REMEMBERED) this.remembered.clear()
    this.remembered.set(title, read)
    this.known.set(title, read.listed)
    return read
  }

  /** Lists the titles that were counted, the commonest first. A choice for a title that the file lacks is refused. */
  listed(): ListedTitle[] {
    const unknown = [...this.chosen.keys()].find((title) => !this.known.has(title))
    if (unknown !== undefined) throw refusal('noSuchTitle', { name: unknown })
    return [...this.known.values()].filter(({ count }) => count > 0).sort((a, b) => b.count - a.count)
  }
}
