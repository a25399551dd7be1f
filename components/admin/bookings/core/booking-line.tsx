import { useLocale, useTranslations } from 'next-intl'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { IntervalMark } from '@/components/admin/bookings/courses/interval-warning'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { Ltr } from '@/components/ui/ltr'
import type { BookingBrief } from '@/lib/bookings/core/schemas'
import { formatDate } from '@/lib/platform/i18n/format'

interface BookingLineProps {
  booking: BookingBrief
  /** Shows the start and end time in place of the date, for a list that covers one day. */
  oneDay?: boolean
  /** A remark to show below the services. */
  note?: ReactNode
  /** A status or buttons to show at the end of the line. */
  children?: ReactNode
}

/** One item of a short list of bookings, linked to its page. */
export function BookingLine({ booking, oneDay, note, children }: BookingLineProps): ReactNode {
  const t = useTranslations('admin')
  const locale = useLocale()
  const { id, name, date, time, endTime, treatments } = booking
  const day = date === useSalonFacts().today() ? t('today') : formatDate(date, locale, 'dayMonth')
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-3 gap-y-1 py-2.5 text-sm">
      <Link
        href={`/admin/bookings/${id}`}
        prefetch={false}
        className="group flex min-h-11 min-w-0 flex-1 basis-44 gap-3 rounded-control"
      >
        <span className={oneDay ? 'w-12 shrink-0' : 'w-17 shrink-0'}>
          <span className="block font-semibold">{oneDay ? <Ltr>{time}</Ltr> : day}</span>
          <Ltr className="text-muted">{oneDay ? endTime : time}</Ltr>
        </span>
        <span className="min-w-0">
          <span className="block font-semibold wrap-anywhere group-hover:text-wine group-hover:underline">
            <bdi>{name}</bdi>
          </span>
          <span className="block text-muted">
            {treatments.map(({ serviceName }) => serviceName).join(' + ')}
          </span>
          <IntervalMark short={booking.shortIntervals} />
          {note}
        </span>
      </Link>
      {children}
    </li>
  )
}
