import { holdsTime } from '@/lib/scheduling/booking-status'
import { changeVisit } from './change-visit'

export function cancelVisit(token: string, now: Date): Promise<void> {
  return changeVisit(
    token,
    {
      kind: 'cancel',
      isDone: (booking) => !holdsTime(booking),
      draft: async () => ({ status: 'cancelled' }),
    },
    now,
  )
}
