import { readTomorrow } from '@/lib/messaging/whatsapp/server/read-tomorrow'
import { write } from '@/lib/platform/db/write'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

const TICKED = 3

/** The front desk has begun on tomorrow's list. */
export async function tickSampleReminders(now: Date): Promise<void> {
  const { bookings } = await readTomorrow(await loadSalon(), now)
  const ids = bookings
    .filter(({ phone }) => phone)
    .slice(0, TICKED)
    .map(({ id }) => id)
  await write((tx) => tx.booking.updateMany({ where: { id: { in: ids } }, data: { reminderOpenedAt: now } }))
}
