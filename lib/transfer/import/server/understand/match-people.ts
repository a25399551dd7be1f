import { ALERT_JOINT, joinAlerts } from '@/lib/clients/records/merge-plan'
import { MAX_NOTES_LENGTH } from '@/lib/clients/records/schemas'
import { nameKey } from '@/lib/platform/text/fold'
import type { Details } from '@/lib/transfer/undo/server/completions'
import type { Source } from '@/lib/transfer/undo/server/ledger'
import type { Column } from '../../columns'
import type { RowReport } from '../../schemas'
import { digest } from './digest'
import { headingOf, remark } from './row-reader'
import type { Person } from './row-values'
import type { Table } from './table'

/** A row by what identifies it and by its details, which are hashed only once they are stored or compared. */
interface RowSource {
  key: string
  details: Details
}

export interface ClientDraft extends Person, Details {
  createdAt?: Date
  report: RowReport
  /** The rows that she is drafted from, her own first. */
  sources: [RowSource, ...RowSource[]]
  /** The client whom she is taken for by her name. */
  namesakeId?: number
}

interface Reachable {
  phone: string | null
  secondPhone?: string | null
  email: string | null
  instagram?: string | null
}

export function waysToReach({ phone, secondPhone, email, instagram }: Reachable): string[] {
  return [phone, secondPhone, email, instagram].filter((way) => typeof way === 'string')
}

export function isReachable(person: Reachable): boolean {
  return waysToReach(person).length > 0
}

/** The kinds of contact details that someone has, a bit for each. Without one in common, nothing contradicts. */
export function contactKinds({ phone, secondPhone, email, instagram }: Reachable): number {
  return (phone || secondPhone ? 1 : 0) | (email ? 2 : 0) | (instagram ? 4 : 0)
}

const hashOf = (value: unknown): string => digest(value).slice(0, 8)

/** Makes the draft of a row's client. Where she has no contact details, `marks` tell her row from a namesake's. */
export function clientDraft(
  { name, foldedName, locale, phone, secondPhone, email }: Person,
  report: RowReport,
  more: Pick<ClientDraft, 'alert' | 'notes' | 'createdAt'> & Partial<Details>,
  marks: unknown[] = [],
): ClientDraft {
  const { instagram = null, birthday = null, isBlocked = false, alert, notes, createdAt } = more
  const details = { phone, secondPhone, email, instagram, birthday, alert, isBlocked, notes }
  const [way] = waysToReach(details)
  const key = digest('client', foldedName, ...(way ? [way] : marks.filter(Boolean)))
  return { name, foldedName, locale, createdAt, report, sources: [{ key, details }], ...details }
}

/** A draft's rows as the ledger keeps them, with a hash of each value. */
export function hashedSources({ sources }: ClientDraft): Source[] {
  return sources.map(({ key, details }) => {
    const { birthday, isBlocked, alert, notes } = details
    const values = [
      ...waysToReach(details),
      birthday,
      isBlocked,
      ...alert.split(ALERT_JOINT),
      ...notes.split('\n\n'),
    ]
    return { key, content: values.filter(Boolean).map(hashOf).join(' ') }
  })
}

/** A draft without the values that rows with these contents have brought, since staff may have corrected them. */
export function withoutImported(draft: ClientDraft, contents: (string | null)[]): ClientDraft {
  const hashes = new Set(contents.flatMap((content) => content?.split(' ') ?? []))
  const isNew = (value: unknown): boolean => !value || hashes.size === 0 || !hashes.has(hashOf(value))
  const unlessOld = (value: string | null): string | null => (isNew(value) ? value : null)
  return {
    ...draft,
    phone: unlessOld(draft.phone),
    secondPhone: unlessOld(draft.secondPhone),
    email: unlessOld(draft.email),
    instagram: unlessOld(draft.instagram),
    birthday: unlessOld(draft.birthday),
    isBlocked: draft.isBlocked && isNew(true),
    alert: draft.alert.split(ALERT_JOINT).filter(isNew).join(ALERT_JOINT),
    notes: draft.notes.split('\n\n').filter(isNew).join('\n\n'),
  }
}

function reachKeys(name: string, ways: string[]): string[] {
  const key = nameKey(name)
  return ways.map((way) => `${key}\n${way}`)
}

/** Two rows are certain to name the same person if they have one of these keys in common. */
export function identityKeys(draft: ClientDraft): string[] {
  return isReachable(draft)
    ? reachKeys(draft.foldedName, waysToReach(draft))
    : draft.sources.map(({ key }) => key)
}

export function isSameDay(a: string, b: string): boolean {
  return a === b || ((a.startsWith('--') || b.startsWith('--')) && a.slice(-5) === b.slice(-5))
}

/** The rule of `findClient`, for many people at once: the same name, and a number, an address or a handle in common. */
export class PeopleIndex<Entry> {
  private readonly entries = new Map<string, Entry>()

  private set(keys: string[], entry: Entry): void {
    for (const key of keys) if (!this.entries.has(key)) this.entries.set(key, entry)
  }

  /** Adds a client under her own details and those of the records that were merged into hers. */
  addClient(entry: Entry, records: (Reachable & { foldedName: string })[]): void {
    const ways = records.flatMap(waysToReach)
    for (const { foldedName } of records) this.set(reachKeys(foldedName, ways), entry)
  }

  add(entry: Entry, draft: ClientDraft): void {
    this.set(identityKeys(draft), entry)
  }

  find(draft: ClientDraft): Entry | undefined {
    if (this.entries.size === 0) return undefined
    return identityKeys(draft)
      .map((key) => this.entries.get(key))
      .find(Boolean)
  }
}

function asLines(text: string): string {
  const lines = text.trim().replaceAll(ALERT_JOINT, '\n').split('\n')
  return `\n${lines.map((line) => line.trim()).join('\n')}\n`
}

/** The alerts or paragraphs that a record's text lacks. Part of a line is not enough: "not pregnant", "pregnant". */
export function unsaidIn(known: string, pieces: string[]): string[] {
  const lines = asLines(known)
  return pieces.filter((piece) => piece.trim() && !lines.includes(asLines(piece)))
}

/** What a row adds to a record. Nothing is replaced: a differing value is reported, and a note is appended. */
export function fillGaps(known: Details, draft: ClientDraft, table: Table): Partial<Details> {
  const added: Partial<Details> = {}
  const keep = (field: Column, value: string): void =>
    void draft.report.warnings.push(
      remark('kept', { column: headingOf(table, field), value: value.slice(0, 80) }),
    )

  for (const number of [draft.phone, draft.secondPhone]) {
    if (!number || number === known.phone || number === known.secondPhone) continue
    const gap = (['phone', 'secondPhone'] as const).find((field) => !known[field] && !added[field])
    if (gap) added[gap] = number
    else keep('phone', number)
  }
  for (const field of ['email', 'instagram'] as const) {
    const value = draft[field]
    if (value && !known[field]) added[field] = value
    else if (value && value !== known[field]) keep(field, value)
  }
  if (draft.isBlocked && !known.isBlocked) added.isBlocked = true
  const alerts = unsaidIn(known.alert, draft.alert.split(ALERT_JOINT))
  if (alerts.length > 0) {
    const alert = joinAlerts(known.alert, alerts.join(ALERT_JOINT))
    if (alert === undefined) keep('alert', draft.alert)
    else added.alert = alert
  }

  if (draft.birthday && known.birthday && !isSameDay(known.birthday, draft.birthday))
    keep('birthday', draft.birthday)
  else if ((draft.birthday ?? '').length > (known.birthday ?? '').length) added.birthday = draft.birthday

  const news = unsaidIn(known.notes, draft.notes.split('\n\n'))
  const notes = [known.notes, ...news].filter(Boolean).join('\n\n')
  if (news.length > 0 && notes.length > MAX_NOTES_LENGTH) keep('notes', draft.notes)
  else if (news.length > 0) added.notes = known.notes ? notes : draft.notes
  return added
}
