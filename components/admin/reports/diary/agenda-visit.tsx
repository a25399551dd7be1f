import { clsx } from 'clsx'
import { Hourglass, Zap } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { STATUS_LOOKS } from '@/components/admin/bookings/core/status-badge'
import { Ltr } from '@/components/ui/ltr'
import {
  earlyEnd,
  entriesOf,
  equipmentOf,
  processingTimes,
  serviceNames,
  startOf,
} from '@/lib/reports/diary/entries'
import type { DiaryBooking } from '@/lib/reports/diary/schemas'
import { spanText } from '@/lib/reports/diary/spans'
import { clockTime } from '@/lib/scheduling/time-ranges'
import { BookingMarks } from './booking-marks'
import { useDiary } from './diary-context'
import { CourseMark } from './entry-faces'
import { AFFECTED_LOOK, cardLook } from './looks'

export function AgendaVisit({ booking }: { booking: DiaryBooking }): ReactNode {
  const t = useTranslations()
  const { openBooking, isAffected } = useDiary()
  const { status } = booking
  const entries = entriesOf(booking)
  const endedAt = earlyEnd(booking)
  const { icon: StatusIcon } = STATUS_LOOKS[status]
  return (
    <button
      type="button"
      onClick={() => openBooking(booking.id)}
      className={clsx(
        'flex w-full gap-3 rounded-control border-s-3 border-(--accent) py-2.5 ps-2.5 pe-3 text-start text-sm/5.5 hover:brightness-[0.97]',
        cardLook(booking),
        isAffected(booking.id) && AFFECTED_LOOK,
      )}
    >
      <span className="w-11 shrink-0 tabular-nums">
        <span className="block font-bold">{booking.time}</span>
        {endedAt !== startOf(booking) && (
          <span className="block text-muted">{endedAt === null ? booking.endTime : clockTime(endedAt)}</span>
        )}
      </span>
      <span className="min-w-0 grow">
        <span className="flex items-center gap-1.5">
          <bdi className="truncate font-bold">{booking.name}</bdi>
          <BookingMarks booking={booking} />
          <span className="ms-auto flex shrink-0 items-center gap-1 text-xs font-semibold">
            <span className={clsx(status === 'confirmed' && 'sr-only')}>
              {t(endedAt === null ? `bookings.statuses.${status}` : 'diary.endedEarly')}
            </span>
            <StatusIcon aria-hidden className="size-4 text-(--accent)" />
          </span>
        </span>
        {entries.map((entry) => (
          <span key={entry.key} className="flex items-center gap-1.5">
            <span className={entry.parts.length > 1 ? 'line-clamp-3' : 'truncate'}>
              {serviceNames(entry)}
            </span>
            <CourseMark entry={entry} />
            {equipmentOf(entry).length > 0 && (
              <Zap
                role="img"
                aria-label={equipmentOf(entry).join(', ')}
                className="size-3 shrink-0 text-muted"
              />
            )}
            <span className="ms-auto flex max-w-24 shrink-0 text-xs font-semibold text-muted">
              <bdi className="truncate">{entry.line.therapistName}</bdi>
            </span>
          </span>
        ))}
        {entries.flatMap(processingTimes).map((span) => (
          <span key={span.start} className="flex items-center gap-1.5 text-xs/5 text-muted">
            <Hourglass aria-hidden className="size-3 shrink-0" />
            {t('diary.processing')}
            <Ltr className="tabular-nums">{spanText(span)}</Ltr>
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
