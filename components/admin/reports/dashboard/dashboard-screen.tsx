'use client'

import { Check } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useRef } from 'react'
import { AffectedNotice } from '@/components/admin/bookings/affected/affected-notice'
import { BookingLine } from '@/components/admin/bookings/core/booking-line'
import { StatusBadge } from '@/components/admin/bookings/core/status-badge'
import { useBookingChange } from '@/components/admin/bookings/desk/use-booking-change'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { NoticeLink } from '@/components/admin/kit/notice-link'
import { PageHeader } from '@/components/admin/kit/page-header'
import { Panel } from '@/components/admin/kit/panel'
import { QueryState } from '@/components/admin/kit/query-state'
import { TomorrowLink } from '@/components/admin/messaging/whatsapp/tomorrow-link'
import { BackupAge } from '@/components/admin/transfer/backup/backup-age'
import { RetentionNotice } from '@/components/admin/transfer/upkeep/retention-notice'
import { Button } from '@/components/ui/button'
import type { BookingBrief } from '@/lib/bookings/core/schemas'
import { formatDate, formatNumber, isolate } from '@/lib/platform/i18n/format'
import { addDays, MINUTE_MS } from '@/lib/platform/time/dates'
import { toInstant } from '@/lib/platform/time/wall-clock'
import type { DashboardSummary } from '@/lib/reports/dashboard/schemas'
import { ActivityPanel } from './activity-panel'
import { Checklist } from './checklist'
import { DatabaseWarning } from './database-warning'
import { EdgeTimesOffer } from './edge-times-offer'
import { PanelLink } from './panel-link'
import { SummaryCards } from './summary-cards'

const SHOWN = 8

/** Lists today's bookings. On a full day it leaves out earlier ones, to make room for those still to come. */
function TodayPanel({ summary: { today, isOpenToday } }: { summary: DashboardSummary }): ReactNode {
  const t = useTranslations('dashboard.today')
  const { now, timeZone, salonDay } = useSalonFacts()
  const { date, start, end } = salonDay()
  const next = today.findIndex(
    ({ date, time, endTime }) =>
      toInstant(addDays(date, Number(endTime < time)), endTime, timeZone) > now().getTime(),
  )
  // The list of bookings goes by calendar date, so only the diary keeps a late evening together.
  const all = start.time === '00:00' && end.date === date ? `/admin/bookings?date=${date}` : '/admin/diary'
  const first = Math.max(0, Math.min(next < 0 ? today.length : next, today.length - SHOWN))
  const showAll = today.length > SHOWN && (
    <PanelLink href={all}>{t('all', { count: today.length })}</PanelLink>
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

function ConfirmButton({ booking, onConfirm }: { booking: BookingBrief; onConfirm(): void }): ReactNode {
  const t = useTranslations('bookings')
  const { change, isPending } = useBookingChange()

  function confirm(): void {
    onConfirm()
    void change(booking, { status: 'confirmed' }, { undoable: true })
  }

  return (
    <Button
      variant="secondary"
      size="sm"
      busy={isPending}
      aria-label={t('confirmFor', { name: isolate(booking.name) })}
      onClick={confirm}
      className="max-sm:w-11 max-sm:px-0"
    >
      {!isPending && <Check aria-hidden />}
      <span className="max-sm:hidden">{t('confirm')}</span>
    </Button>
  )
}

function RequestsPanel({ summary: { requests, pending } }: { summary: DashboardSummary }): ReactNode {
  const t = useTranslations('dashboard.requests')
  const locale = useLocale()
  // The list takes the focus when a confirmed request leaves it.
  const list = useRef<HTMLDivElement>(null)
  const showAll = pending > requests.length && (
    <PanelLink href="/admin/bookings?status=pending">
      {t('all', { count: formatNumber(pending, locale) })}
    </PanelLink>
  )
  return (
    <Panel title={t('title')} action={showAll}>
      <div ref={list} tabIndex={-1} className="outline-none">
        {requests.length === 0 ? (
          <p className="text-sm text-muted">{t(pending > 0 ? 'onlyPast' : 'none')}</p>
        ) : (
          <ul className="-mb-2 divide-y">
            {requests.map((booking) => (
              <BookingLine key={booking.id} booking={booking}>
                <ConfirmButton
                  booking={booking}
                  onConfirm={() => list.current?.focus({ preventScroll: true })}
                />
              </BookingLine>
            ))}
          </ul>
        )}
      </div>
    </Panel>
  )
}

export function DashboardScreen(): ReactNode {
  const t = useTranslations('dashboard')
  const today = formatDate(useSalonFacts().salonDay().date, useLocale())
  const query = useAdminQuery('GET /admin/dashboard-summary', { fresh: true, refreshMs: MINUTE_MS })
  return (
    <>
      <PageHeader title={t('title')} subtitle={query.isLoadingError ? t('error') : today}>
        <TomorrowLink variant="secondary" />
      </PageHeader>
      <DatabaseWarning />
      <BackupAge as="warning" />
      <RetentionNotice />
      <AffectedNotice />
      {query.data?.areRequestsPaused && (
        <NoticeLink href="/admin/bookings?status=pending">{t('requestsPaused')}</NoticeLink>
      )}
      <QueryState query={query} failure={t('loadFailed')}>
        {(summary) => (
          <div className="flex flex-col gap-3 md:gap-4">
            <SummaryCards summary={summary} />
            {summary.suggestsEdgeTimes && <EdgeTimesOffer />}
            <div className="grid items-start gap-3 md:gap-4 xl:grid-cols-2">
              <div className="flex min-w-0 flex-col gap-3 md:gap-4">
                <RequestsPanel summary={summary} />
                <TodayPanel summary={summary} />
              </div>
              <div className="flex min-w-0 flex-col gap-3 md:gap-4">
                {summary.checklist && <Checklist items={summary.checklist} />}
                <ActivityPanel summary={summary} />
                <BackupAge as="note" />
              </div>
            </div>
          </div>
        )}
      </QueryState>
    </>
  )
}
