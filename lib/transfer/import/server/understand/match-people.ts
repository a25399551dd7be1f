import { joinAlerts } from '@/lib/clients/records/merge-plan'
import { MAX_NOTES_LENGTH } from '@/lib/clients/records/schemas'
import { nameKey } from '@/lib/platform/text/fold'
import type { Source } from '@/lib/transfer/undo/server/ledger'
import type { Column } from '../../columns'
import type { RowReport } from '../../schemas'
import { digest } from './digest'
import { headingOf, remark } from './row-reader'
import type { Person } from './row-values'
import type { Table } from './table'

export interface ClientDraft extends Person {
  instagram: string | null
  birthday: string | null
  alert: string
  isBlocked: boolean
  notes: string
  createdAt?: Date
  report: RowReport
  /** The rows that she is drafted from, her own first. */
  sources: [Source, ...Source[]]
  /** The client whom she is taken for by her name. */
  namesakeId?: number
}

interface Reachable {
  foldedName: string
  phone: string | null
  secondPhone?: string | null
  email: string | null
  instagram?: string | null
}

export type Details = Pick<
  ClientDraft,
  'phone' | 'secondPhone' | 'email' | 'instagram' | 'birthday' | 'alert' | 'isBlocked' | 'notes'
>

export function waysToReach({ phone, secondPhone, email, instagram }: Reachable): string[] {
  return [phone, secondPhone, email, instagram].filter((way) => typeof way === 'string')
}

export function isReachable(person: Reachable): boolean {
  return waysToReach(person).length > 0
}

/**
 * Makes the draft of a row's client. In a list that has one row for each client, all that a row says tells her
 * from a namesake. In a diary or a list of courses, rows with the same name and contact details are one person's.
 */
export function clientDraft(
  person: Person,
  report: RowReport,
  details: Partial<Details> & { createdAt?: Date },
  { isOneRowEach = false } = {},
): ClientDraft {
  const blank = { instagram: null, birthday: null, alert: '', isBlocked: false, notes: '' }
  const draft = { ...blank, ...person, ...details, report }
  const said = [draft.birthday, draft.alert, draft.isBlocked, draft.notes].filter(Boolean)
  const marks =
    isOneRowEach && !isReachable(draft) ? [...said, draft.createdAt?.getTime()] : waysToReach(draft)
  const key = digest('client', draft.foldedName, ...marks.filter(Boolean))
  return { ...draft, sources: [{ key, content: digest(...said) }] }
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
  addClient(entry: Entry, records: Reachable[]): void {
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
  if (!known.alert.includes(draft.alert)) {
    const alert = joinAlerts(known.alert, draft.alert)
    if (alert === undefined) keep('alert', draft.alert)
    else added.alert = alert
  }

  if (draft.birthday && known.birthday && !isSameDay(known.birthday, draft.birthday))
    keep('birthday', draft.birthday)
  else if ((draft.birthday ?? '').length > (known.birthday ?? '').length) added.birthday = draft.birthday

  const news = draft.notes.split('\n\n').filter((paragraph) => !known.notes.includes(paragraph))
  const notes = [known.notes, ...news].filter(Boolean).join('\n\n')
  if (news.length > 0 && notes.length > MAX_NOTES_LENGTH) keep('notes', draft.notes)
  else if (news.length > 0) added.notes = known.notes ? notes : draft.notes
  return added
}
