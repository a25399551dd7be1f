import { ATTEMPT_LIMIT_MS } from '@/lib/messaging/channels/server/transmit-mail'
import { read } from '@/lib/platform/db/read'
import type { Reader, Rows } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { isMailOn } from '@/lib/platform/runtime/is-mail-on'
import { workerSignals } from '@/lib/platform/runtime/signals'
import { attemptMail } from './attempt-mail'

/** Outlasts any attempt. Once it ends, the mail of an instance that died is anyone's again. */
const LEASE_MS = 2 * ATTEMPT_LIMIT_MS

function nextDue(db: Reader, now: Date): Promise<Rows.Mail | null> {
  return db.mail.findFirst({
    where: { status: { in: ['waiting', 'sending'] }, dueAt: { lte: now } },
    orderBy: [{ dueAt: 'asc' }, { id: 'asc' }],
  })
}

function claimNext(clock: () => Date): Promise<Rows.Mail | null> {
  return write(
    async (tx) => {
      const mail = await nextDue(tx, clock())
      const dueAt = new Date(clock().getTime() + LEASE_MS)
      return mail && tx.mail.update({ where: { id: mail.id }, data: { status: 'sending', dueAt } })
    },
    { background: true },
  )
}

/** Sends what is due, one mail at a time. With nothing due it only reads. */
export async function sendDueMail(now: Date): Promise<void> {
  if (!isMailOn()) return
  const offset = now.getTime() - Date.now()
  const clock = (): Date => new Date(Date.now() + offset)

  while (!workerSignals().isStopping && (await nextDue(read, clock()))) {
    const mail = await claimNext(clock)
    if (!mail) return
    const data = await attemptMail(mail, clock)
    // The lease's end tells this claim from a later one.
    const where = { id: mail.id, status: 'sending', dueAt: mail.dueAt }
    await write((tx) => tx.mail.updateMany({ where, data }))
  }
}
