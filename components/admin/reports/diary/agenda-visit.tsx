import { clsx } from 'clsx'
import { Zap } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { STATUS_LOOKS } from '@/components/admin/bookings/core/status-badge'
import { PlaceMark } from '@/components/admin/bookings/courses/place-mark'
import type { DiaryBooking } from '@/lib/reports/diary/schemas'
import { BookingMarks } from './booking-marks'
import { useDiary } from './diary-context'
import { AFFECTED_LOOK, CARD_LOOKS } from './looks'

export function AgendaVisit({ booking }: { booking: DiaryBooking }): ReactNode {
  const t = useTranslations()
  const { openBooking, isAffected } = useDiary()
  const { status, treatments } = booking
  const { icon: StatusIcon } = STATUS_LOOKS[status]
  return (
    <button
      type="button"
      onClick={() => openBooking(booking.id)}
      className={clsx(
        'flex w-full gap-3 rounded-control border-s-3 border-(--accent) py-2.5 ps-2.5 pe-3 text-start text-sm/5.5 hover:brightness-[0.97]',
        CARD_LOOKS[status],
        isAffected(booking.id) && AFFECTED_LOOK,
      )}
    >
      <span className="w-11 shrink-0 tabular-nums">
        <span className="block font-bold">{booking.time}</span>
        <span className="block text-muted">{booking.endTime}</span>
      </span>
      <span className="min-w-0 grow">
        <span className="flex items-center gap-1.5">
          <bdi className="truncate font-bold">{booking.name}</bdi>
          <BookingMarks booking={booking} />
          <span className="ms-auto flex shrink-0 items-center gap-1 text-xs font-semibold">
            <span className={clsx(status === 'confirmed' && 'sr-only')}>
              {t(`bookings.statuses.${status}`)}
            </span>
            <StatusIcon aria-hidden className="size-4 text-(--accent)" />
          </span>
        </span>
        {treatments.map(({ serviceId, serviceName, therapistName, equipment }, position) => (
          <span key={position} className="flex items-center gap-1.5">
            <span className="truncate">{serviceName}</span>
            <PlaceMark booking={booking} serviceId={serviceId} />
            {equipment.length > 0 && (
              <Zap role="img" aria-label={equipment.join(', ')} className="size-3 shrink-0 text-muted" />
            )}
            <span className="ms-auto flex max-w-24 shrink-0 text-xs font-semibold text-muted">
              <bdi className="truncate">{therapistName}</bdi>
            </span>
          </span>
        ))}
        {booking.note && (
          <span className="flex text-xs/5 text-wine">
            <bdi className="truncate">{booking.note}</bdi>
          </span>
        )}
      </span>
    </button>
  )
}
