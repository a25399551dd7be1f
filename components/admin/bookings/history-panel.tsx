import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import type { Change } from '@/lib/changes/schemas'
import { formatDate } from '@/lib/i18n/format'
import { ChangeLines } from '../changes/change-lines'
import { ChangeSentence } from '../changes/change-sentence'
import { PAGE_SIZE, useAdminPage } from '../data/use-admin-query'
import { Pagination } from '../kit/pagination'
import { Panel } from '../kit/panel'
import { QueryState } from '../kit/query-state'

export function HistoryPanel({ bookingId }: { bookingId: number }): ReactNode {
  const t = useTranslations('changes')
  const locale = useLocale()
  const [page, setPage] = useState(1)
  const changes = useAdminPage<Change>(`bookings/${bookingId}/changes`, { page, fresh: true })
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
