import { write } from '@/lib/db/write'
import type { Locale } from '@/lib/i18n/locales'
import { queueSalonMail } from '@/lib/mail/server/queue-mail'
import { loadSalon } from '@/lib/salon/server/load-salon'
import { requirePhone } from '@/lib/salon/server/require-phone'
import { assertWithinLimits, spendUse } from '@/lib/throttle/server/throttle'
import { HOUR_MS } from '@/lib/time/dates'
import type { ContactRequest } from '../schemas'

const MESSAGES_PER_ADDRESS_AND_HOUR = 20

interface Sender {
  address: string
  locale: Locale
  now: Date
}

export async function receiveMessage(
  request: ContactRequest,
  { address, locale, now }: Sender,
): Promise<void> {
  const { name, email, message } = request
  const phone = request.phone ? requirePhone(request.phone, (await loadSalon()).settings) : null
  const limits = [{ subject: `contact ${address}`, max: MESSAGES_PER_ADDRESS_AND_HOUR, windowMs: HOUR_MS }]
  await assertWithinLimits(limits, now)
  await write(async (tx) => {
    await spendUse(tx, limits, now)
    const { id } = await tx.contactMessage.create({
      data: { name, email, phone, message, locale, createdAt: now },
    })
    await queueSalonMail(tx, { kind: 'contactMessage', data: {}, contactMessageId: id }, now)
  })
}
