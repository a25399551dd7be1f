import { AppError, found } from '@/lib/api/errors'
import { write } from '@/lib/db/write'
import { phrase } from '@/lib/i18n/phrase'
import { loadSalon } from '@/lib/salon/server/load-salon'
import { toInstant } from '@/lib/time/wall-clock'
import type { ReminderTick } from '../schemas'

/** The version stays: a tick is no edit, and must not refuse a colleague's save. */
export function tickReminder(id: number, { isOpened, date, time }: ReminderTick, now: Date): Promise<void> {
  return write(async (tx) => {
    const { startsAt } = found(await tx.booking.findUnique({ where: { id }, select: { startsAt: true } }))
    const { settings } = await loadSalon(tx)
    if (startsAt.getTime() !== toInstant(date, time, settings.timeZone)) {
      throw new AppError('stale', { message: phrase('whatsapp.movedMeanwhile') })
    }
    await tx.booking.update({ where: { id }, data: { reminderOpenedAt: isOpened ? now : null } })
  })
}
