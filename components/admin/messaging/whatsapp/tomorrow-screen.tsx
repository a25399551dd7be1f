'use client'

import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { PageHeader } from '@/components/admin/kit/page-header'
import { Panel } from '@/components/admin/kit/panel'
import { QueryState } from '@/components/admin/kit/query-state'
import { EmptyState } from '@/components/ui/states'
import type { ReminderList } from '@/lib/messaging/whatsapp/schemas'
import { formatDate } from '@/lib/platform/i18n/format'
import { addDays, MINUTE_MS } from '@/lib/platform/time/dates'
import { ReminderLine } from './reminder-line'

function Guests({ date, visits }: ReminderList): ReactNode {
  const t = useTranslations('whatsapp.tomorrow')
  if (visits.length === 0) return <EmptyState title={t('empty')} hint={t('emptyHint')} />
  const reachable = visits.filter(({ remind }) => remind)
  const count = reachable.filter(({ openedAt }) => openedAt).length
  const oneDay = visits.every((visit) => visit.date === date)
  const progress = (
    <p role="status" className="text-sm font-semibold">
      {t('progress', { count, total: reachable.length })}
    </p>
  )
  return (
    <Panel title={t('panel')} action={progress}>
      <p className="border-b pb-3 text-sm text-muted">{t('hint')}</p>
      <ul className="-mb-2 divide-y">
        {visits.map((visit) => (
          <ReminderLine key={visit.id} visit={visit} oneDay={oneDay} />
        ))}
      </ul>
    </Panel>
  )
}

export function TomorrowScreen(): ReactNode {
  const t = useTranslations('whatsapp.tomorrow')
  const locale = useLocale()
  const tomorrow = addDays(useSalonFacts().today(), 1)
  const query = useAdminQuery('GET /admin/reminders', { fresh: true, refreshMs: MINUTE_MS })
  const date = query.data?.date ?? tomorrow
  const day = formatDate(date, locale, 'long')
  return (
    <div className="max-w-3xl">
      <PageHeader title={t('title')} subtitle={date === tomorrow ? day : t('nextOpenDay', { date: day })} />
      <QueryState query={query} failure={t('loadFailed')}>
        {(list) => <Guests {...list} />}
      </QueryState>
    </div>
  )
}
