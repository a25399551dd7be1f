import { write } from '@/lib/db/write'
import { readTomorrow } from '@/lib/whatsapp/server/read-tomorrow'
import { loadSalon } from '@/lib/salon/server/load-salon'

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
