import type { Channel } from '@/lib/messaging/channels/server/channel'
import { UNSENT } from '@/lib/messaging/outbox/constants'
import { read } from '@/lib/platform/db/read'
import type { Prisma, Rows, Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { DAY_MS } from '@/lib/platform/time/dates'
import type { AddressedVisit, SeveralNews, VisitState } from '../news'

/** A filter on `Told`: a notice that was dropped has told her nothing. */
export const NOT_DROPPED = { OR: [{ noticeId: null }, { notice: { status: { not: 'dropped' } } }] }

/** A filter on `Notice`. One about several visits is filed under the first, and tied to the others by `Told`. */
export function aboutBooking(bookingId: number): Prisma.NoticeWhereInput {
  return { OR: [{ bookingId }, { told: { some: { bookingId } } }] }
}

/** Takes a visit out of a notice that has not left. The notice goes with its last visit. */
async function withdraw(tx: Transaction, notice: Rows.Notice, bookingId: number): Promise<void> {
  const where = { id: notice.id }
  const { visits: all = [] } = notice.data as Partial<SeveralNews>
  const visits = all.filter((visit) => visit.bookingId !== bookingId)
  if (visits[0])
    await tx.notice.update({ where, data: { bookingId: visits[0].bookingId, data: { visits } as object } })
  // The outbox keeps a notice that was attempted, since its failure may need explaining.
  else if (notice.attempts > 0) await tx.notice.update({ where, data: { status: 'dropped' } })
  else await tx.notice.delete({ where })
}

/**
 * What the guest knows of her booking through this channel: null for nothing, and undefined if there is no record.
 * A notice of a change by staff that has not left yet is withdrawn first, since a newer change replaces it.
 */
export async function withdrawAndRecall(
  tx: Transaction,
  bookingId: number,
  channel: Channel,
): Promise<AddressedVisit | null | undefined> {
  const told = await tx.told.findFirst({
    where: { bookingId, channel: channel.name, ...NOT_DROPPED },
    orderBy: { id: 'desc' },
    include: { notice: true },
  })
  if (!told) return undefined
  const { id, notice, visit, to } = told
  if (!notice || !UNSENT.includes(notice.status))
    return visit ? { ...(visit as unknown as VisitState), to } : null

  await tx.told.delete({ where: { id } })
  await withdraw(tx, notice, bookingId)
  return withdrawAndRecall(tx, bookingId, channel)
}

export async function recordTold(
  tx: Transaction,
  row: Pick<Prisma.ToldCreateManyInput, 'bookingId' | 'channel' | 'toldAt' | 'noticeId'>,
  known: AddressedVisit | null,
): Promise<void> {
  const { to, ...visit } = known ?? {}
  await tx.told.create({ data: { ...row, to, visit: known ? visit : undefined }, select: { id: true } })
}

/** Deletes the records of what guests were told about visits that are over, since no more notices follow. */
export async function forgetTold(now: Date): Promise<void> {
  const where = { booking: { endsAt: { lt: new Date(now.getTime() - DAY_MS) } } }
  if (await read.told.count({ where }))
    await write((tx) => tx.told.deleteMany({ where }), { background: true })
}
