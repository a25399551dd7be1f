import type { Rows } from '@/lib/platform/db/types'
import { phrase } from '@/lib/platform/i18n/phrase'
import { cleanLine } from '@/lib/platform/text/clean'
import { DAY_MS } from '@/lib/platform/time/dates'
import type { ImportKind } from '../../columns'
import { NEW_CLIENT, type Question } from '../../schemas'
import { digest } from './digest'
import {
  type ClientDraft,
  contactKinds,
  isReachable,
  isSameDay,
  PeopleIndex,
  unsaidIn,
  waysToReach,
} from './match-people'
import type { Context } from './row-reader'

/** The most questions about namesakes. Further doubtful rows become clients of their own, with a warning. */
const MAX_QUESTIONS = 100

/** Someone whom a row may mean: a client, or the person of another row. */
interface Party {
  who: Rows.Client | ClientDraft
  /** These are her own, and those of the rows that were taken for her. */
  remarks: string
  birthday: string | null
  kinds: number
}

interface Verdict {
  change?(draft: ClientDraft): Partial<ClientDraft>
  isDoubtful?: boolean
}

const remarksOf = ({ alert, notes }: Party['who']): string => `${alert}\n\n${notes}`.trim()
const partyOf = (who: Party['who']): Party => ({
  who,
  remarks: remarksOf(who),
  birthday: who.birthday,
  kinds: contactKinds(who),
})
const answerFor = ({ who }: Party): string => ('id' in who ? String(who.id) : `row${who.report.row}`)

function detailsOf(who: Party['who']): string {
  return [...waysToReach(who), who.birthday, cleanLine(remarksOf(who).slice(0, 60))]
    .filter(Boolean)
    .join(' · ')
}

function optionFor(party: Party): Question['options'][number] {
  const { who } = party
  const details = detailsOf(who) || who.name
  const label =
    'id' in who
      ? phrase('import.questions.thisClient', { id: String(who.id), details })
      : phrase('import.questions.thisRow', { row: who.report.row, details })
  return { value: answerFor(party), label }
}

/** Takes a row for the one namesake who fits it, and asks where there are more or their notes differ. */
export class NamesakeSettler {
  readonly questions: Question[] = []
  readonly joinedRows = new Set<number>()
  /** What was settled, by the key of a draft's own row. */
  readonly verdicts = new Map<string, Verdict>()

  constructor(
    private readonly kind: ImportKind,
    private readonly context: Context,
  ) {}

  /** Whether nothing tells them apart. Another system's day of creation says nothing about a client here. */
  private fits({ who, birthday, remarks }: Party, draft: ClientDraft): boolean {
    const { isOwnExport } = this.context.table
    const isClientList = this.kind === 'clients'
    if (isClientList && isOwnExport && !('id' in who)) return false
    if (birthday && draft.birthday) return isSameDay(birthday, draft.birthday)
    if (!isOwnExport && remarks && remarksOf(draft)) return true
    const areDated = isClientList && (isOwnExport || !('id' in who)) && who.createdAt && draft.createdAt
    return !areDated || Math.abs(Number(who.createdAt) - Number(draft.createdAt)) < DAY_MS
  }

  private ask(draft: ClientDraft, candidates: Party[], proposed?: string): Party | undefined {
    const { row } = draft.report
    const options = [
      ...candidates.map(optionFor),
      { value: NEW_CLIENT, label: phrase('import.questions.otherClient') },
    ]
    const given = options.find(({ value }) => value === this.context.choices.clients?.[row])?.value
    const isAsked = this.questions.length < MAX_QUESTIONS
    const answer = given ?? proposed
    const who = [draft.name, detailsOf(draft)].filter(Boolean).join(' · ')
    const message = phrase(`import.questions.${proposed ? 'clientInDiary' : 'client'}`, { row, who })
    if (isAsked) this.questions.push({ topic: 'client', subject: String(row), message, options, answer })
    this.judge(draft, { isDoubtful: !given && (!isAsked || proposed !== undefined) })
    return candidates.find((party) => answerFor(party) === answer)
  }

  private judge({ sources: [{ key }] }: ClientDraft, verdict: Verdict): void {
    this.verdicts.set(key, { ...this.verdicts.get(key), ...verdict })
  }

  private takeFor(draft: ClientDraft, party: Party): void {
    const { who } = party
    party.remarks = `${party.remarks}\n${remarksOf(draft)}`.trim()
    party.birthday ??= draft.birthday
    party.kinds |= contactKinds(draft)
    if ('id' in who) return this.judge(draft, { change: () => ({ namesakeId: who.id }) })
    this.joinedRows.add(draft.report.row).add(who.report.row)
    this.judge(draft, {
      change: (own) => ({
        phone: own.phone ?? who.phone,
        secondPhone: own.secondPhone ?? who.secondPhone,
        email: own.email ?? who.email,
        instagram: own.instagram ?? who.instagram,
        sources: [own.sources[0], who.sources[0]],
      }),
    })
  }

  /** Gives rows with contact details to a namesake who has none of their kind, or adds their person to the parties. */
  private settleReachable(
    drafts: ClientDraft[],
    parties: Party[],
    isKnown: (draft: ClientDraft) => boolean,
  ): void {
    const index = new PeopleIndex<ClientDraft[]>()
    const people = new Set<ClientDraft[]>()
    for (const draft of drafts) {
      const hers = index.find(draft) ?? []
      hers.push(draft)
      index.add(hers, draft)
      people.add(hers)
    }
    const areTwo = parties.length + people.size === 2
    for (const hers of people) {
      const [first] = hers
      if (!first || hers.some(isKnown)) continue
      const kinds = hers.reduce((all, draft) => all | contactKinds(draft), 0)
      const candidates = parties.filter((party) => (party.kinds & kinds) === 0 && this.fits(party, first))
      const chosen = areTwo || candidates.length === 0 ? candidates[0] : this.ask(first, candidates)
      if (chosen) for (const draft of hers) this.takeFor(draft, chosen)
      else parties.push({ ...partyOf(first), kinds })
    }
  }

  private chooseForBare(draft: ClientDraft, candidates: Party[], earlier?: Rows.Client): Party | undefined {
    const isBare = ({ who }: Party): boolean => !isReachable(who)
    const [only, another] = candidates
    if (this.kind !== 'clients') {
      if (!another) return only
      // A diary is not held up. Its visit goes to a record without contact details, which staff can merge.
      const likeliest = candidates.find(({ who }) => who === earlier) ?? candidates.find(isBare)
      const proposed = likeliest ? answerFor(likeliest) : NEW_CLIENT
      return this.ask(draft, candidates, this.kind === 'bookings' ? proposed : undefined)
    }
    const said = remarksOf(draft)
    const same = candidates.find(
      (party) => (said || isBare(party)) && unsaidIn(party.remarks, said.split('\n\n')).length === 0,
    )
    const notesDiffer = only && isBare(only) && only.remarks && said
    return same ?? (another || notesDiffer ? this.ask(draft, candidates) : only)
  }

  /** Settles the rows of one name against each other and the clients of that name. */
  settle(
    drafts: ClientDraft[],
    namesakes: Rows.Client[],
    certain: (draft: ClientDraft) => Rows.Client | undefined,
  ): void {
    const parties = namesakes.map(partyOf)
    this.settleReachable(drafts.filter(isReachable), parties, (draft) => Boolean(certain(draft)))
    for (const draft of drafts.filter((each) => !isReachable(each))) {
      const earlier = certain(draft)
      // A client who has been renamed since, or whose row this is, needs no namesake.
      if (earlier && (this.kind !== 'bookings' || !namesakes.includes(earlier))) continue
      const chosen = this.chooseForBare(
        draft,
        parties.filter((party) => this.fits(party, draft)),
        earlier,
      )
      if (chosen) this.takeFor(draft, chosen)
      else parties.push(partyOf(draft))
      // Another key keeps her apart from the client to whom this name led before.
      if (!chosen && earlier)
        this.judge(draft, {
          change: ({ sources: [own] }) => ({ sources: [{ ...own, key: digest(own.key, earlier.id) }] }),
        })
    }
  }
}
