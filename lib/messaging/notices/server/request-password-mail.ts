import { mail } from '@/lib/messaging/channels/server/mail'
import { queueNotice } from '@/lib/messaging/outbox/server/queue-notice'
import { write } from '@/lib/platform/db/write'
import type { Caller } from '@/lib/platform/http/server/caller'
import { assertWithinLimits, spendUse } from '@/lib/platform/http/server/throttle'
import { isMailOn } from '@/lib/platform/runtime/is-mail-on'
import { HOUR_MS } from '@/lib/platform/time/dates'

const PER_ADDRESS_AND_HOUR = 10
const PER_USERNAME_AND_HOUR = 3

/**
 * Queues a password mail, and answers and counts alike for known and unknown usernames. The mail goes to the
 * username, because anyone at an open screen can change the profile's other address without the password.
 */
export async function requestPasswordMail(username: string, { address, locale, now }: Caller): Promise<void> {
  if (!isMailOn()) return
  const limits = [
    { subject: `password mail from ${address}`, max: PER_ADDRESS_AND_HOUR, windowMs: HOUR_MS },
    { subject: `password mail to ${username}`, max: PER_USERNAME_AND_HOUR, windowMs: HOUR_MS },
  ]
  await assertWithinLimits(limits, now)
  await write(
    async (tx) => {
      await spendUse(tx, limits, now)
      const user = await tx.user.findUnique({ where: { username }, select: { id: true, version: true } })
      if (!user) return
      const data = { userId: user.id, version: user.version }
      const expiresAt = new Date(now.getTime() + HOUR_MS)
      await queueNotice(
        tx,
        { channel: mail, to: username, locale },
        { kind: 'passwordReset', data, expiresAt },
        now,
      )
    },
    { background: true },
  )
}
