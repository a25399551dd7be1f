import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useAdminPage } from '@/components/admin/kit/data/use-admin-query'
import { Pagination } from '@/components/admin/kit/pagination'
import { QueryState } from '@/components/admin/kit/query-state'
import { Badge } from '@/components/ui/badge'
import { EmptyState } from '@/components/ui/states'
import type { Duplicate } from '@/lib/clients/records/schemas'
import { ClientLink } from './client-link'
import { DuplicateActions } from './duplicate-actions'
import { MergeDialog } from './merge-dialog'
import { RecordLines } from './record-lines'

const PAGE_SIZE = 10

export function DuplicatesList({ page, onPage }: { page: number; onPage(page: number): void }): ReactNode {
  const t = useTranslations('clients.duplicates')
  const pairs = useAdminPage('GET /admin/clients/duplicates', { page, pageSize: PAGE_SIZE, fresh: true })
  const [merging, setMerging] = useState<Duplicate>()

  return (
    <>
      <QueryState
        query={pairs}
        failure={t('loadFailed')}
        empty={<EmptyState title={t('empty')} hint={t('emptyHint')} />}
      >
        {({ items, total }) => (
          <>
            <p className="mb-3 max-w-prose text-sm text-muted">{t('hint')}</p>
            <ul
              aria-label={t('title')}
              className="grid grid-cols-1 gap-2.5 max-2xl:max-w-3xl md:gap-4 2xl:grid-cols-2"
            >
              {items.map((pair) => (
                <li
                  key={`${pair.first.id} ${pair.second.id}`}
                  className="flex flex-col items-start gap-3 rounded-panel border bg-paper p-4 md:p-5"
                >
                  <Badge tone={pair.likeness === 'name' ? 'neutral' : 'accent'}>
                    {t(`likeness.${pair.likeness}`)}
                  </Badge>
                  <div className="grid w-full grow grid-cols-1 gap-x-5 gap-y-3 text-sm sm:grid-cols-2 md:-mt-2">
                    {[pair.first, pair.second].map((client) => (
                      <div key={client.id} className="max-sm:last:border-t max-sm:last:pt-3">
                        <ClientLink id={client.id} name={client.name} />
                        <RecordLines client={client} />
                      </div>
                    ))}
                  </div>
                  <DuplicateActions pair={pair} onMerge={() => setMerging(pair)} />
                </li>
              ))}
            </ul>
            <Pagination page={page} total={total} pageSize={PAGE_SIZE} onChange={onPage} />
          </>
        )}
      </QueryState>
      {merging && (
        <MergeDialog records={[merging.first, merging.second]} onClose={() => setMerging(undefined)} />
      )}
    </>
  )
}
