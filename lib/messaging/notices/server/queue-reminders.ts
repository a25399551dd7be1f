import { type NewMail, queueMail } from '@/lib/messaging/outbox/server/queue-mail'
import { read } from '@/lib/platform/db/read'
import type { Prisma, Reader } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import type { Locale } from '@/lib/platform/i18n/locales'
import { inChunks } from '@/lib/platform/lists/in-chunks'
import { isMailOn } from '@/lib/platform/runtime/is-mail-on'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { toWallClock } from '@/lib/platform/time/wall-clock'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { NEWS_KINDS } from '../news'
import { EARLIEST_SHIFT_MS, nextDaytime, reminderWindow } from '../reminder-time'

/** Keeps a transaction short. */
const BATCH = 25

async function dueReminders(db: Reader, now: Date, ids?: number[]): Promise<NewMail<'reminder'>[]> {
  const { timeZone, reminderMinutes } = (await loadSalon(db)).settings
  const leadMs = reminderMinutes * MINUTE_MS
  if (leadMs === 0 || nextDaytime(now.getTime(), timeZone) > now.getTime()) return []

  const isDemo = (await db.salon.count({ where: { isDemo: true } })) > 0
  const where: Prisma.BookingWhereInput = {
    id: ids && { in: ids },
    status: 'confirmed',
    startsAt: { gt: now, lte: new Date(now.getTime() + leadMs + EARLIEST_SHIFT_MS) },
    email: { not: null },
    // The system that it came from may be reminding her too.
    OR: [{ isImported: false }, { mails: { some: { status: 'sent' } } }],
    // Nobody asked for the demo's sample visits.
    requests: isDemo ? { some: {} } : undefined,
  }
  const bookings = await db.booking.findMany({
    where,
    select: {
      id: true,
      email: true,
      locale: true,
      startsAt: true,
      createdAt: true,
      mails: { select: { kind: true, key: true, status: true, createdAt: true } },
    },
  })
  return bookings.flatMap(({ id, email, locale, startsAt, createdAt, mails }) => {
    // By the wall clock, which a change of time zone keeps.
    const start = toWallClock(startsAt.getTime(), timeZone)
    const key = `reminder ${id} ${start.date} ${start.time}`
    if (!email || mails.some((mail) => mail.key === key)) return []
    const news = mails.filter(
      ({ kind, status }) => NEWS_KINDS.some((each) => each === kind) && status !== 'dropped',
    )
    const lastToldAt = Math.max(createdAt.getTime(), ...news.map((mail) => mail.createdAt.getTime()))
    const window = reminderWindow(startsAt.getTime(), lastToldAt, leadMs, timeZone)
    if (!window || now.getTime() < window.from || now.getTime() >= window.until) return []
    const expiresAt = new Date(window.until)
    return {
      kind: 'reminder',
      to: email,
      locale: locale as Locale,
      data: start,
      bookingId: id,
      key,
      expiresAt,
    }
  })
}

/** Reads only the confirmed visits that are near, and takes the lock only if one of them is due. */
export async function queueReminders(now: Date): Promise<void> {
  if (!isMailOn()) return
  const ids = (await dueReminders(read, now)).flatMap(({ bookingId }) => bookingId ?? [])
  for await (const batch of inChunks(ids, BATCH)) {
    await write(
      async (tx) => {
        const stillDue = await dueReminders(tx, now, batch)
        for (const reminder of stillDue) await queueMail(tx, reminder, now)
      },
      { background: true },
    )
  }
}
