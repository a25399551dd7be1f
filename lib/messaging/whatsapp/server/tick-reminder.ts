import { write } from '@/lib/platform/db/write'
import { AppError, found } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { toInstant } from '@/lib/platform/time/wall-clock'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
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
