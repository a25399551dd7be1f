import { randomUUID } from 'node:crypto'
import { WITH_TREATMENTS } from '@/lib/booking/server/present-booking'
import { read } from '@/lib/db/read'
import { write } from '@/lib/db/write'
import type { Locale } from '@/lib/i18n/locales'
import { wordingOf } from '@/lib/mail/letter'
import { newsOf } from '@/lib/mail/news'
import { composeMail } from '@/lib/mail/server/compose-mail'
import { snapshotOf } from '@/lib/mail/server/visit-snapshot'
import { loadSalon } from '@/lib/salon/server/load-salon'
import { DAY_MS } from '@/lib/time/dates'

const SAMPLES = 14

/** The mails that the next few guests would have had. They are stored as sent, so none ever goes out. */
export async function storeMail(now: Date): Promise<void> {
  const salon = await loadSalon()
  const bookings = await read.booking.findMany({
    where: { startsAt: { gt: new Date(now.getTime() + DAY_MS) }, email: { not: null } },
    include: WITH_TREATMENTS,
    orderBy: { startsAt: 'asc' },
    take: SAMPLES,
  })
  for (const booking of bookings.sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime())) {
    const { id: bookingId, email: to, locale, createdAt } = booking
    const visit = snapshotOf(booking, salon.settings.timeZone, locale as Locale)
    const kind = newsOf(null, visit)
    if (!kind || !to) continue
    const times = { createdAt, dueAt: createdAt, sentAt: createdAt, expiresAt: now }
    const data = { visit: { ...visit }, known: null, by: 'staff' }
    const row = {
      kind,
      to,
      locale,
      bookingId,
      data,
      ...times,
      status: 'sent',
      attempts: 1,
      messageId: randomUUID(),
    }
    const mail = await write((tx) => tx.mail.create({ data: row }))
    const letter = await composeMail(mail, salon, createdAt)
    if (letter)
      await write((tx) =>
        tx.mail.update({ where: { id: mail.id }, data: { wording: wordingOf(letter) as object } }),
      )
  }
}
