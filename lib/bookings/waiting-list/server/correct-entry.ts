import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import type { Rows, Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { appendEvent } from '@/lib/platform/events/server/append-event'
import { found } from '@/lib/platform/http/errors'
import { type Addresses, isReaddressed } from '@/lib/platform/runtime/record-token'
import { nameKey } from '@/lib/platform/text/fold'
import { assertEmail } from '@/lib/platform/validation/email'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { requirePhone } from '@/lib/salon/settings/server/require-phone'
import type { EntryCorrection } from '../schemas'

/** Gives an entry another address or number. Links sent to the old one end, and the guest gets a new one. */
export async function readdressEntry(
  tx: Transaction,
  actor: Actor,
  entry: Rows.WaitingEntry,
  { email, phone }: Pick<Rows.WaitingEntry, 'email' | 'phone'>,
): Promise<void> {
  const edited = (['email', 'phone'] as const).filter((way) => entry[way] !== { email, phone }[way])
  if (edited.length === 0) return
  const data = {
    ...{ email, phone, version: { increment: 1 } },
    // The key goes too, since a repeat under it would be given the new link.
    ...(isReaddressed(entry, { email, phone }) && { linkVersion: { increment: 1 }, key: null }),
    // She has not heard of the times that were offered to the old address.
    ...(email !== entry.email && { offers: [] }),
  }
  const entryId = entry.id
  await recordChange(tx, actor, {
    entity: 'waitingEntry',
    entityId: entryId,
    action: 'updated',
    undisclosed: edited,
  })
  if (!entry.closedAt) await appendEvent(tx, actor, { type: 'waiting.readdressed', entryId })
  await tx.waitingEntry.update({ where: { id: entryId }, data })
}

type Contact = Addresses & { name: string }

/** Carries a correction on a booking or a client to her waiting entries. Relatives share addresses, hence the name. */
export async function followCorrection(
  tx: Transaction,
  actor: Actor,
  before: Contact,
  after: Contact,
): Promise<void> {
  if (!isReaddressed(before, after)) return
  const names = [nameKey(before.name), nameKey(after.name)]
  const where = { OR: [{ phone: before.phone ?? '' }, { email: before.email ?? '' }] }
  for (const entry of await tx.waitingEntry.findMany({ where })) {
    if (!names.includes(nameKey(entry.name))) continue
    await readdressEntry(tx, actor, entry, {
      email: entry.email !== null && entry.email === before.email ? after.email : entry.email,
      phone: entry.phone === before.phone ? (after.phone ?? entry.phone) : entry.phone,
    })
  }
}

/** Applies a correction by staff. The guest keeps her place. */
export function correctEntry(id: number, correction: EntryCorrection, actor: Actor): Promise<void> {
  return write(async (tx) => {
    const entry = found(await tx.waitingEntry.findFirst({ where: { id, closedAt: null } }))
    const { settings } = await loadSalon(tx)
    const { email = entry.email } = correction
    assertEmail(email, entry.email)
    const phone = correction.phone
      ? requirePhone(correction.phone, settings, { stored: entry.phone })
      : entry.phone
    await readdressEntry(tx, actor, entry, { email, phone })
  })
}
