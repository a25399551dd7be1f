import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Ltr } from '@/components/ui/ltr'
import type { Booking } from '@/lib/booking/admin-schemas'
import { formatDate, formatPrice } from '@/lib/i18n/format'
import { useSalonFacts } from '../data/salon-facts'
import { Panel } from '../kit/panel'
import { StatusBadge } from './status-badge'

export function VisitPanel({ booking }: { booking: Booking }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const { currency } = useSalonFacts()
  return (
    <Panel title={t('bookings.visit')} action={<StatusBadge status={booking.status} />}>
      <p className="heading text-2xl md:text-3xl">{formatDate(booking.date, locale)}</p>
      <p className="mt-1 font-semibold text-wine">
        <Ltr>
          {booking.time}–{booking.endTime}
        </Ltr>
      </p>
      <ol className="mt-4 divide-y border-y text-sm">
        {booking.treatments.map(({ time, serviceName, duration, therapistName, price }) => (
          <li key={time} className="flex gap-4 py-3">
            <span className="text-muted tabular-nums">{time}</span>
            <div className="min-w-0 flex-1">
              <p className="font-semibold">{serviceName}</p>
              <p className="text-muted">
                {t('common.minutes', { count: duration })} · <bdi>{therapistName}</bdi>
              </p>
            </div>
            <bdi className="whitespace-nowrap">{formatPrice(price, currency, locale)}</bdi>
          </li>
        ))}
      </ol>
      <p className="flex items-baseline justify-between gap-4 pt-3 font-semibold">
        {t('bookings.total')}
        <bdi>{formatPrice(booking.price, currency, locale)}</bdi>
      </p>
    </Panel>
  )
}
