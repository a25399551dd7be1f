import { CalendarCheck } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminPage } from '@/components/admin/kit/data/use-admin-query'
import type { Booking } from '@/lib/bookings/core/schemas'
import { addDays } from '@/lib/platform/time/dates'
import { isOpen } from '@/lib/scheduling/booking-status'
import { BookAgain } from '../book-again'
import { whenText } from '../when-text'

function BookedNext({ clientId }: { clientId: number }): ReactNode {
  const t = useTranslations('desk.complete')
  const locale = useLocale()
  const from = addDays(useSalonFacts().today(), 1)
  const { data } = useAdminPage('GET /admin/bookings', { query: { clientId, from }, page: 1, fresh: true })
  const next = data?.items.find(isOpen)
  return (
    <p role="status" className="flex min-h-5 gap-2 text-sm">
      {next && <CalendarCheck aria-hidden className="h-lh w-4 shrink-0 text-wine" />}
      {data && (next ? t('next', { when: whenText(next, locale) }) : t('noNext'))}
    </p>
  )
}

/** Says whether the guest has a next visit, and books one. */
export function NextVisitField({
  booking,
  serviceIds,
}: {
  booking: Booking
  serviceIds: number[]
}): ReactNode {
  return (
    <div className="flex flex-col gap-2 border-t pt-4">
      {booking.clientId && <BookedNext clientId={booking.clientId} />}
      <BookAgain booking={booking} serviceIds={serviceIds} />
    </div>
  )
}
