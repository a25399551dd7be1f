import { StickyNote } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { ConflictReasons } from '@/components/admin/bookings/affected/conflict-reasons'
import { useAffected } from '@/components/admin/bookings/affected/use-affected'
import { BookingCourses } from '@/components/admin/bookings/courses/booking-courses'
import { RequestFlags } from '@/components/admin/bookings/requests/request-marks'
import type { Booking } from '@/lib/bookings/core/schemas'
import { formatPercent } from '@/lib/platform/i18n/format'
import { Price } from './price'

/** A booking's treatments, what they come to, the team's note, and why it no longer fits. */
export function VisitDetails({ booking }: { booking: Booking }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const { treatments, hasChosenTherapist, discountPercent, discountedPrice, note } = booking
  const affected = useAffected().data?.find(({ id }) => id === booking.id)
  return (
    <div className="text-sm">
      {affected && (
        <p className="mb-3 rounded-control bg-warning-tint px-3 py-2">
          <ConflictReasons booking={affected} />
        </p>
      )}
      <div className="mb-2 empty:hidden">
        <RequestFlags booking={booking} />
      </div>
      <BookingCourses booking={booking} />
      <ol className="divide-y border-y">
        {treatments.map(({ time, serviceName, duration, therapistName, price }) => (
          <li key={time} className="flex gap-4 py-2.5">
            <span className="text-muted tabular-nums">{time}</span>
            <div className="min-w-0 flex-1">
              <p className="font-semibold">{serviceName}</p>
              <p className="text-muted">
                {t('common.minutes', { count: duration })} · <bdi>{therapistName}</bdi>
                {hasChosenTherapist && ` (${t('desk.therapist.wish')})`}
              </p>
            </div>
            <Price amount={price} />
          </li>
        ))}
      </ol>
      {discountPercent > 0 && (
        <p className="flex justify-between gap-4 pt-2.5 text-wine">
          {t('desk.discount.label', { percent: formatPercent(discountPercent, locale) })}
          <Price amount={discountedPrice - booking.price} />
        </p>
      )}
      <p className="flex justify-between gap-4 pt-2.5 text-base font-semibold">
        {t('bookings.total')}
        <Price amount={discountedPrice} />
      </p>
      {note && (
        <div className="mt-3 flex gap-2 rounded-control bg-sand px-3 py-2.5">
          <StickyNote role="img" aria-label={t('desk.note')} className="h-lh w-4 shrink-0 text-muted" />
          <p dir="auto" className="min-w-0 wrap-anywhere whitespace-pre-line">
            {note}
          </p>
        </div>
      )}
    </div>
  )
}
