import { useTranslations } from 'next-intl'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { adminRequest } from '@/lib/api/admin-client'
import type { BookingBrief } from '@/lib/bookings/core/schemas'

type Visit = Pick<BookingBrief, 'id' | 'date' | 'time'>

export function useMarkReminded({ id, date, time }: Visit): (isOpened: boolean) => void {
  const t = useTranslations('whatsapp')
  return useAdminMutation({
    // The call is retried, because a phone may drop it as it switches to WhatsApp.
    send: (isOpened: boolean) =>
      adminRequest('PUT /admin/reminders/{id}', {
        params: { id },
        body: { isOpened, date, time },
        retries: 2,
      }),
    failure: t('tickFailed'),
  }).mutate
}
