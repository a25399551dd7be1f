import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { BookingLine } from '@/components/admin/bookings/core/booking-line'
import { StatusBadge } from '@/components/admin/bookings/core/status-badge'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { Panel } from '@/components/admin/kit/panel'
import { toWallClock } from '@/lib/platform/time/wall-clock'
import type { DashboardSummary } from '@/lib/reports/dashboard/schemas'
import { PanelLink } from './panel-link'

const SHOWN = 8

/** Lists today's bookings. On a full day it leaves out earlier ones, to make room for those still to come. */
export function TodayPanel({ summary: { today, isOpenToday } }: { summary: DashboardSummary }): ReactNode {
  const t = useTranslations('dashboard.today')
  const { now, timeZone } = useSalonFacts()
  const { date, time } = toWallClock(now().getTime(), timeZone)
  const next = today.findIndex(({ endTime }) => endTime > time)
  const first = Math.max(0, Math.min(next < 0 ? today.length : next, today.length - SHOWN))
  const showAll = today.length > SHOWN && (
    <PanelLink href={`/admin/bookings?date=${date}`}>{t('all', { count: today.length })}</PanelLink>
  )
  return (
    <Panel title={t('title')} action={showAll}>
      {today.length === 0 ? (
        <p className="text-sm text-muted">{t(isOpenToday ? 'none' : 'closed')}</p>
      ) : (
        <ul className="-mb-2 divide-y">
          {today.slice(first, first + SHOWN).map((booking) => (
            <BookingLine key={booking.id} booking={booking} oneDay>
              <StatusBadge status={booking.status} />
            </BookingLine>
          ))}
        </ul>
      )}
    </Panel>
  )
}
