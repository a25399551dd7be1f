import { randomUUID } from 'node:crypto'
import { WITH_TREATMENTS } from '@/lib/bookings/core/server/present-booking'
import { wordingOf } from '@/lib/messaging/notices/letter'
import { newsOf } from '@/lib/messaging/notices/news'
import { composeMail } from '@/lib/messaging/notices/server/compose-mail'
import { snapshotOf } from '@/lib/messaging/notices/server/visit-snapshot'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import type { Locale } from '@/lib/platform/i18n/locales'
import { DAY_MS } from '@/lib/platform/time/dates'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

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
