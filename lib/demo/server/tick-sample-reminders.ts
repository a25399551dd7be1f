import { commitBooking } from '@/lib/bookings/core/server/commit/commit-booking'
import { readTomorrow } from '@/lib/messaging/whatsapp/server/read-tomorrow'
import { write } from '@/lib/platform/db/write'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

const TICKED = 3

/** Ticks some of tomorrow's reminders, as if the front desk had begun on the list. */
export async function tickSampleReminders(now: Date): Promise<void> {
  const { bookings } = await readTomorrow(await loadSalon(), now)
  await write(async (tx) => {
    for (const booking of bookings.filter(({ phone }) => phone).slice(0, TICKED)) {
      await commitBooking(tx, { user: null, now }, booking, { reminderOpenedAt: now })
    }
  })
}
