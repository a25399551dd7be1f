import { read } from '@/lib/platform/db/read'
import type { Rows } from '@/lib/platform/db/types'
import type { Wording } from '@/lib/platform/text/wording'
import { dateAt } from '@/lib/platform/time/wall-clock'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import type { DoubtfulItem, ItemKind } from '../schemas'
import type { Ticks } from '../whose'
import { type Candidate, type Candidates, findCandidates } from './find-candidates'

type Facts = Pick<DoubtfulItem, 'name' | 'email' | 'phone' | 'text' | 'holds'>

async function recordFacts({ id: clientId, name, email, phone, notes }: Rows.Client): Promise<Facts> {
  const holds = {
    bookings: await read.booking.count({ where: { clientId } }),
    treatmentNotes: await read.booking.count({ where: { clientId, treatmentNote: { isNot: null } } }),
    consultations: await read.consultation.count({ where: { clientId } }),
  }
  return { name, email, phone, text: notes, holds }
}

function signedFacts({ name, email, phone }: Rows.ContactMessage | Rows.WaitingEntry, text = ''): Facts {
  return { name, email, phone, text, holds: null }
}

function mailFacts({ to, wording }: Rows.Notice): Facts {
  const { subject, heading } = (wording ?? {}) as Partial<Wording>
  return {
    name: '',
    email: to,
    phone: null,
    text: [subject, heading].filter(Boolean).join('\n'),
    holds: null,
  }
}

/** Describes each doubtful candidate with enough of its content for the admin to tell whose it is. */
export async function presentDoubtful(candidates: Candidates): Promise<DoubtfulItem[]> {
  const { timeZone } = (await loadSalon()).settings
  const items: DoubtfulItem[] = []
  async function add<Row extends { createdAt: Date }>(
    kind: ItemKind,
    ofKind: Candidate<Row>[],
    factsOf: (row: Row) => Facts | Promise<Facts>,
  ): Promise<void> {
    for (const { row, key, doubt, isHers } of ofKind) {
      if (!doubt) continue
      const date = dateAt(row.createdAt, timeZone)
      items.push({ key, kind, doubt, isIncluded: isHers, date, ...(await factsOf(row)) })
    }
  }
  await add('client', candidates.records, recordFacts)
  await add('message', candidates.messages, (row) => signedFacts(row, row.message))
  await add('waitingEntry', candidates.waitingEntries, signedFacts)
  await add('mail', candidates.mails, mailFacts)
  return items
}

export async function listDoubtful(clientId: number, ticks: Ticks): Promise<DoubtfulItem[]> {
  return presentDoubtful(await findCandidates(read, clientId, ticks))
}
