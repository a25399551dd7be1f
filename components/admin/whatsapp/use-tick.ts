import { useTranslations } from 'next-intl'
import { adminRequest } from '@/lib/api/admin-client'
import type { BookingBrief } from '@/lib/booking/admin-schemas'
import { useAdminMutation } from '../data/use-admin-mutation'

type Visit = Pick<BookingBrief, 'id' | 'date' | 'time'>

export function useTick({ id, date, time }: Visit): (isOpened: boolean) => void {
  const t = useTranslations('whatsapp')
  return useAdminMutation({
    // A phone may drop the call as it switches to WhatsApp.
    send: (isOpened: boolean) =>
      adminRequest(`reminders/${id}`, { method: 'PUT', body: { isOpened, date, time }, retries: 2 }),
    failure: t('tickFailed'),
    invalidates: ['reminders', `bookings/${id}`],
  }).mutate
}
