import { bookingState, WITH_LINES } from '@/lib/bookings/core/server/present-booking'
import { mail } from '@/lib/messaging/channels/server/mail'
import { wordingOf } from '@/lib/messaging/notices/letter'
import { newsOf } from '@/lib/messaging/notices/news'
import { composeNotice } from '@/lib/messaging/notices/server/compose-notice'
import { snapshotOf } from '@/lib/messaging/notices/server/kinds/visit-wording'
import { queueNotice } from '@/lib/messaging/outbox/server/queue-notice'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { DAY_MS } from '@/lib/platform/time/dates'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

const SAMPLES = 14

/** Stores the mails that the next few guests would have had. They are marked as sent, so none ever goes out. */
export async function storeMail(now: Date): Promise<void> {
  const salon = await loadSalon()
  const bookings = await read.booking.findMany({
    where: { startsAt: { gt: new Date(now.getTime() + DAY_MS) }, email: { not: null } },
    include: WITH_LINES,
    orderBy: { startsAt: 'asc' },
    take: SAMPLES,
  })
  for (const booking of bookings.sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime())) {
    const { id: bookingId, email: to, locale, createdAt } = booking
    const visit = snapshotOf(bookingState(booking, salon), booking, salon, locale)
    const kind = newsOf(null, { ...visit, to })
    if (!kind || !to) continue
    await write(async (tx) => {
      const data = { visit, known: null, by: 'staff' } as const
      const notice = await queueNotice(
        tx,
        { channel: mail, to, locale },
        { kind, data, bookingId },
        createdAt,
      )
      const letter = await composeNotice(notice, salon, createdAt)
      const sent = { status: 'sent', sentAt: createdAt, attempts: 1, expiresAt: now }
      await tx.notice.update({
        where: { id: notice.id },
        data: { ...sent, wording: letter ? (wordingOf(letter) as object) : undefined },
      })
    })
  }
}
