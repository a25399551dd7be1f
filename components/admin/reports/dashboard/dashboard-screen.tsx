'use client'

import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { AffectedNotice } from '@/components/admin/bookings/affected/affected-notice'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { NoticeLink } from '@/components/admin/kit/notice-link'
import { PageHeader } from '@/components/admin/kit/page-header'
import { QueryState } from '@/components/admin/kit/query-state'
import { TomorrowLink } from '@/components/admin/messaging/whatsapp/tomorrow-link'
import { BackupAge } from '@/components/admin/transfer/backup/backup-age'
import { formatDate } from '@/lib/platform/i18n/format'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { ActivityPanel } from './activity-panel'
import { Checklist } from './checklist'
import { RequestsPanel } from './requests-panel'
import { SummaryCards } from './summary-cards'
import { TodayPanel } from './today-panel'

export function DashboardScreen(): ReactNode {
  const t = useTranslations('dashboard')
  const today = formatDate(useSalonFacts().today(), useLocale())
  const query = useAdminQuery('GET /admin/dashboard-summary', { fresh: true, refreshMs: MINUTE_MS })
  return (
    <>
      <PageHeader title={t('title')} subtitle={query.isLoadingError ? t('error') : today}>
        <TomorrowLink variant="secondary" />
      </PageHeader>
      <BackupAge as="warning" />
      <AffectedNotice />
      {query.data?.areRequestsPaused && (
        <NoticeLink href="/admin/bookings?status=pending">{t('requestsPaused')}</NoticeLink>
      )}
      <QueryState query={query} failure={t('loadFailed')}>
        {(summary) => (
          <div className="flex flex-col gap-3 md:gap-4">
            <SummaryCards summary={summary} />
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
