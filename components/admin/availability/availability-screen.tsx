'use client'

import { Siren } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { z } from 'zod'
import { Button } from '@/components/ui/button'
import { WithAffectedDialog } from '../affected/affected-dialog'
import { useUrlFilters } from '../data/use-url-filters'
import { FilterTabs } from '../kit/filter-tabs'
import { PageHeader } from '../kit/page-header'
import { AffectedPanel } from './affected-panel'
import { BlocksView } from './blocks-view'
import { HolidaysView } from './holidays-view'
import { OutTodayDialog } from './out-today-dialog'
import { SpecialHoursView } from './special-hours-view'

const VIEWS = ['blocks', 'holidays', 'special'] as const
const CONTENT = { blocks: BlocksView, holidays: HolidaysView, special: SpecialHoursView }
const viewFilter = z.object({ view: z.enum(VIEWS).catch('blocks') })

export function AvailabilityScreen(): ReactNode {
  const t = useTranslations('blocks')
  const { filters, setFilters } = useUrlFilters(viewFilter)
  const [isReporting, setReporting] = useState(false)
  const View = CONTENT[filters.view]
  const outToday = (
    <Button onClick={() => setReporting(true)}>
      <Siren aria-hidden />
      {t('outToday.title')}
    </Button>
  )

  return (
    <WithAffectedDialog>
      <PageHeader title={t('title')} subtitle={t('subtitle')} action={outToday} />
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
      {isReporting && <OutTodayDialog onClose={() => setReporting(false)} />}
    </WithAffectedDialog>
  )
}
