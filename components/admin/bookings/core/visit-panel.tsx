import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { VisitDetails } from '@/components/admin/bookings/desk/visit-details'
import { Panel } from '@/components/admin/kit/panel'
import { Ltr } from '@/components/ui/ltr'
import type { Booking } from '@/lib/bookings/core/schemas'
import { formatDate } from '@/lib/platform/i18n/format'
import { StatusBadge } from './status-badge'

export function VisitPanel({ booking }: { booking: Booking }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  return (
    <Panel
      title={t('bookings.visit')}
      action={<StatusBadge status={booking.status} cancelReason={booking.cancelReason} />}
    >
      <p className="heading text-2xl md:text-3xl">{formatDate(booking.date, locale)}</p>
      <p className="mt-1 mb-4 font-semibold text-wine">
        <Ltr>
          {booking.time}–{booking.endTime}
        </Ltr>
      </p>
      <VisitDetails booking={booking} />
    </Panel>
  )
}
