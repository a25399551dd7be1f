import { ATTEMPT_LIMIT_MS, type Channel } from '@/lib/messaging/channels/server/channel'
import { noticeSubscriber } from '@/lib/messaging/notices/server/notice-subscriber'
import { read } from '@/lib/platform/db/read'
import type { Reader, Rows } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { nextEvent } from '@/lib/platform/events/server/follow-events'
import { workerSignals } from '@/lib/platform/runtime/signals'
import { attemptNotice } from './attempt-notice'

/** A claim on a notice outlasts any attempt. Once it ends, another instance may send the notice of one that died. */
const LEASE_MS = 2 * ATTEMPT_LIMIT_MS

function nextDue(db: Reader, channel: Channel, now: Date): Promise<Rows.Notice | null> {
  return db.notice.findFirst({
    where: { channel: channel.name, status: { in: ['waiting', 'sending'] }, dueAt: { lte: now } },
    orderBy: [{ dueAt: 'asc' }, { id: 'asc' }],
  })
}

function claimNext(channel: Channel, clock: () => Date): Promise<Rows.Notice | null> {
  return write(
    async (tx) => {
      const notice = await nextDue(tx, channel, clock())
      // An event of the same booking that is not yet handled may withdraw the notice.
      if (!notice || (notice.bookingId && (await nextEvent(tx, noticeSubscriber, notice.bookingId))))
        return null
      const dueAt = new Date(clock().getTime() + LEASE_MS)
      return tx.notice.update({ where: { id: notice.id }, data: { status: 'sending', dueAt } })
    },
    { background: true },
  )
}

/** Sends what is due in a channel, one notice at a time and outside the write lock. With nothing due it only reads. */
export async function sendDueNotices(channel: Channel, now: Date): Promise<void> {
  if (!channel.isOn()) return
  const offset = now.getTime() - Date.now()
  const clock = (): Date => new Date(Date.now() + offset)
  while (!workerSignals().isStopping && (await nextDue(read, channel, clock()))) {
    const notice = await claimNext(channel, clock)
    if (!notice) return
    const data = await attemptNotice(notice, clock)
    // The end of the lease tells this claim from a later one.
    const where = { id: notice.id, status: 'sending', dueAt: notice.dueAt }
    await write((tx) => tx.notice.updateMany({ where, data }))
  }
}
