'use client'

import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useCan } from '@/components/admin/accounts/sign-in/auth-provider'
import { AffectedNotice } from '@/components/admin/bookings/affected/affected-notice'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { useSalonTime } from '@/components/admin/kit/data/use-salon-time'
import { NoticeLink } from '@/components/admin/kit/notice-link'
import { PageHeader } from '@/components/admin/kit/page-header'
import { QueryState } from '@/components/admin/kit/query-state'
import { TomorrowLink } from '@/components/admin/messaging/whatsapp/tomorrow-link'
import { InspectionNotices } from '@/components/admin/salon/devices/inspection-notices'
import { ExpiryNotice } from '@/components/admin/salon/certificates/expiry-notice'
import { BackupAge } from '@/components/admin/transfer/backup/backup-age'
import { RetentionNotice } from '@/components/admin/transfer/upkeep/retention-notice'
import { formatDate } from '@/lib/platform/i18n/format'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { ActivityPanel } from './activity-panel'
import { Checklist } from './checklist'
import { DatabaseWarning } from './database-warning'
import { DayWork } from './day-work'
import { EdgeTimesOffer } from './edge-times-offer'
import { SummaryCards } from './summary-cards'

const COLUMN = 'flex min-w-0 flex-col gap-3 md:gap-4'

function WholeDashboard({ today }: { today: string }): ReactNode {
  const t = useTranslations('dashboard')
  const query = useAdminQuery('GET /admin/dashboard-summary', { fresh: true, refreshMs: MINUTE_MS })
  const summary = query.data
  const keepsDevices = useCan('team:write')
  return (
    <>
      <PageHeader title={t('title')} subtitle={query.isLoadingError ? t('error') : today}>
        <TomorrowLink variant="secondary" />
      </PageHeader>
      <DatabaseWarning />
      <BackupAge as="warning" />
      <RetentionNotice />
      <ExpiryNotice />
      <AffectedNotice />
      {keepsDevices && <InspectionNotices />}
      {summary?.areRequestsPaused && (
        <NoticeLink href="/admin/bookings?status=pending">{t('requestsPaused')}</NoticeLink>
      )}
      <div className="grid grid-cols-1 items-start gap-3 md:gap-4 xl:grid-cols-2">
        <DayWork />
        {/* The cards stand below the day's work on a phone, and above it elsewhere. */}
        <div className="col-span-full md:order-first">
          <QueryState query={query} failure={t('loadFailed')}>
            {(loaded) => (
              <div className={COLUMN}>
                <SummaryCards summary={loaded} />
                {loaded.suggestsEdgeTimes && <EdgeTimesOffer />}
              </div>
            )}
          </QueryState>
        </div>
        {summary && (
          <div className={COLUMN}>
            {summary.checklist && <Checklist items={summary.checklist} steps={summary.firstRun} />}
            <ActivityPanel summary={summary} />
            <BackupAge as="note" />
          </div>
        )}
      </div>
    </>
  )
}

export function DashboardScreen(): ReactNode {
  const t = useTranslations('pocket.bar')
  const today = formatDate(useSalonTime().today, useLocale(), 'long')
  if (useCan('dashboard:read')) return <WholeDashboard today={today} />
  return (
    <div className="max-w-3xl">
      <PageHeader title={t('today')} subtitle={today} />
      <DayWork />
    </div>
  )
}
