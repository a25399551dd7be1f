import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { ShowAll } from '@/components/admin/bookings/desk/chip'
import { Panel } from '@/components/admin/kit/panel'
import type { Report } from '@/lib/reports/figures/schemas'
import { ComparisonTable } from './comparison-table'
import { Definition } from './folded'
import { pairRows } from './pair-rows'

const AT_FIRST = 10

export function ServicesPanel({ report: { current, previous } }: { report: Report }): ReactNode {
  const t = useTranslations('reports')
  const [showsAll, setShowsAll] = useState(false)
  const rows = pairRows(current.services, previous.services, ({ id, name, bookedValue, treatments }) => ({
    id,
    name,
    value: bookedValue,
    detail: t('timesBooked', { count: treatments }),
  }))
  const shown = showsAll ? rows : rows.slice(0, AT_FIRST)
  const more = shown.length < rows.length && <ShowAll count={rows.length} onClick={() => setShowsAll(true)} />
  return (
    <Panel title={t('services.title')} action={more}>
      <ComparisonTable
        label={t('services.title')}
        nameHeader={t('services.name')}
        valueHeader={t('figures.bookedValue')}
        unit="money"
        rows={shown}
      />
      <Definition>{t('definitions.services')}</Definition>
    </Panel>
  )
}
