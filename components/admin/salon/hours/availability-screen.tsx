'use client'

import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { z } from 'zod'
import { WithAffectedDialog } from '@/components/admin/bookings/affected/affected-dialog'
import { AffectedList } from '@/components/admin/bookings/affected/affected-list'
import { useAffected } from '@/components/admin/bookings/affected/use-affected'
import { useUrlFilters } from '@/components/admin/kit/data/use-url-filters'
import { FilterTabs } from '@/components/admin/kit/filter-tabs'
import { PageHeader } from '@/components/admin/kit/page-header'
import { Panel } from '@/components/admin/kit/panel'
import { QueryState } from '@/components/admin/kit/query-state'
import { Badge } from '@/components/ui/badge'
import { BlocksView } from './blocks-view'
import { HolidaysView } from './holidays-view'
import { OutTodayButton } from './out-today-button'
import { SpecialHoursView } from './special-hours-view'

const FIRST_ROWS = 3

/** Lists the affected bookings. Once shown, the panel stays, to say that all are settled. */
function AffectedPanel(): ReactNode {
  const t = useTranslations('affected')
  const query = useAffected()
  const count = query.data?.length ?? 0
  const [wasNeeded, setWasNeeded] = useState(false)
  if (count > 0 && !wasNeeded) setWasNeeded(true)
  if (!query.error && !wasNeeded) return null
  return (
    <Panel
      title={t('title')}
      action={count > 0 && <Badge tone="warning">{count}</Badge>}
      className={count > 0 ? 'mb-4 border-warning' : 'mb-4'}
    >
      <QueryState query={query} failure={t('loadFailed')}>
        {(bookings) => (
          <>
            {count > 0 && <p className="mb-1 text-sm">{t('hint')}</p>}
            <AffectedList bookings={bookings} rows={FIRST_ROWS} />
          </>
        )}
      </QueryState>
    </Panel>
  )
}

const VIEWS = ['blocks', 'holidays', 'special'] as const
const CONTENT = { blocks: BlocksView, holidays: HolidaysView, special: SpecialHoursView }
const viewFilter = z.object({ view: z.enum(VIEWS).catch('blocks') })

export function AvailabilityScreen(): ReactNode {
  const t = useTranslations('blocks')
  const { filters, setFilters } = useUrlFilters(viewFilter)
  const View = CONTENT[filters.view]

  return (
    <WithAffectedDialog>
      <PageHeader title={t('title')} subtitle={t('subtitle')}>
        {/* This button is not the header's floating `action`, which on a phone would cover the form's button. */}
        <OutTodayButton variant="secondary" size="sm" />
      </PageHeader>
      <AffectedPanel />
      <div className="flex flex-col gap-4">
        <FilterTabs
          label={t('view')}
          options={VIEWS.map((value) => ({ value, label: t(`views.${value}`) }))}
          value={filters.view}
          onChange={(view) => setFilters({ view })}
        />
        <View />
      </div>
    </WithAffectedDialog>
  )
}
