'use client'

import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { z } from 'zod'
import { WithAffectedDialog } from '@/components/admin/bookings/affected/affected-dialog'
import { useUrlFilters } from '@/components/admin/kit/data/use-url-filters'
import { FilterTabs } from '@/components/admin/kit/filter-tabs'
import { PageHeader } from '@/components/admin/kit/page-header'
import { AffectedPanel } from './affected-panel'
import { BlocksView } from './blocks-view'
import { HolidaysView } from './holidays-view'
import { OutTodayButton } from './out-today-button'
import { SpecialHoursView } from './special-hours-view'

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
