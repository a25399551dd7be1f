'use client'

import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { z } from 'zod'
import { useAdminPage } from '@/components/admin/kit/data/use-admin-query'
import { useUrlFilters } from '@/components/admin/kit/data/use-url-filters'
import { PageHeader } from '@/components/admin/kit/page-header'
import { Pagination } from '@/components/admin/kit/pagination'
import { Panel } from '@/components/admin/kit/panel'
import { QueryState } from '@/components/admin/kit/query-state'
import { Field } from '@/components/ui/field'
import { Select } from '@/components/ui/select'
import { EmptyState } from '@/components/ui/states'
import { CHANGED_ENTITIES } from '@/lib/platform/audit/kinds'
import type { Change } from '@/lib/platform/audit/schemas'
import { formatDate } from '@/lib/platform/i18n/format'
import { ChangeLines } from './change-lines'
import { ChangeSentence } from './change-sentence'

const KINDS = ['all', ...CHANGED_ENTITIES] as const
const changeFilters = z.object({ entity: z.enum(KINDS).catch('all') })

function ChangesByDay({ changes }: { changes: Change[] }): ReactNode {
  const locale = useLocale()
  return [...new Set(changes.map(({ date }) => date))].map((day) => (
    <Panel key={day} title={formatDate(day, locale)} className="mt-4">
      <ol className="-mb-2 divide-y">
        {changes
          .filter(({ date }) => date === day)
          .map((change) => (
            <li key={change.id} className="flex items-baseline gap-3 py-3 md:gap-6">
              <time dateTime={change.at} className="text-sm text-muted tabular-nums">
                {change.time}
              </time>
              <div className="min-w-0">
                <ChangeSentence change={change} />
                <ChangeLines {...change} />
              </div>
            </li>
          ))}
      </ol>
    </Panel>
  ))
}

export function ChangesScreen(): ReactNode {
  const t = useTranslations('changes')
  const { filters, page, setFilters, setPage } = useUrlFilters(changeFilters)
  const changes = useAdminPage('GET /admin/changes', { query: filters, page, fresh: true })
  return (
    <div className="max-w-5xl">
      <PageHeader title={t('title')} subtitle={t('subtitle')} />
      <Field label={t('kind')} className="sm:max-w-xs">
        <Select
          value={filters.entity}
          onChange={({ target }) => setFilters(changeFilters.parse({ entity: target.value }))}
        >
          {KINDS.map((kind) => (
            <option key={kind} value={kind}>
              {t(`kinds.${kind}`)}
            </option>
          ))}
        </Select>
      </Field>
      <QueryState
        query={changes}
        failure={t('loadFailed')}
        empty={<EmptyState title={t('empty')} hint={t('emptyHint')} />}
      >
        {({ items, total }) => (
          <>
            <ChangesByDay changes={items} />
            <Pagination page={page} total={total} onChange={setPage} />
          </>
        )}
      </QueryState>
    </div>
  )
}
