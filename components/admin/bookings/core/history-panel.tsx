import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { PAGE_SIZE, useAdminPage } from '@/components/admin/kit/data/use-admin-query'
import { Pagination } from '@/components/admin/kit/pagination'
import { Panel } from '@/components/admin/kit/panel'
import { QueryState } from '@/components/admin/kit/query-state'
import { ChangeLines } from '@/components/admin/reports/change-log/change-lines'
import { ChangeSentence } from '@/components/admin/reports/change-log/change-sentence'
import { formatDate } from '@/lib/platform/i18n/format'

export function HistoryPanel({ bookingId }: { bookingId: number }): ReactNode {
  const t = useTranslations('changes')
  const locale = useLocale()
  const [page, setPage] = useState(1)
  const changes = useAdminPage('GET /admin/bookings/{id}/changes', {
    params: { id: bookingId },
    page,
    fresh: true,
  })
  return (
    <Panel title={t('history')}>
      <QueryState
        query={changes}
        failure={t('loadFailed')}
        empty={<p className="text-sm text-muted">{t('empty')}</p>}
      >
        {({ items, total }) => (
          <>
            <ol className="-mb-2 divide-y">
              {items.map((change) => (
                <li key={change.id} className="py-3">
                  <time dateTime={change.at} className="text-xs text-muted">
                    {formatDate(change.date, locale, 'medium')} · {change.time}
                  </time>
                  <ChangeSentence change={change} isOwnPage />
                  <ChangeLines {...change} />
                </li>
              ))}
            </ol>
            {total > PAGE_SIZE && <Pagination page={page} total={total} onChange={setPage} />}
          </>
        )}
      </QueryState>
    </Panel>
  )
}
