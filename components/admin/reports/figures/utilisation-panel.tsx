import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Panel } from '@/components/admin/kit/panel'
import type { Report } from '@/lib/reports/figures/schemas'
import { ComparisonTable } from './comparison-table'
import { Definition } from './folded'
import { pairRows } from './pair-rows'
import { useReportWords } from './use-report-words'

export function UtilisationPanel({ report: { current, previous } }: { report: Report }): ReactNode {
  const t = useTranslations('reports')
  const { hours } = useReportWords()
  const groups = (['therapists', 'devices'] as const).filter(
    (group) => group === 'therapists' || current.devices.length > 0,
  )
  return (
    <Panel title={t('figures.utilisation')}>
      <div className="flex flex-col gap-3">
        {groups.map((group) => (
          <ComparisonTable
            key={group}
            label={t(`${group}.title`)}
            nameHeader={t(`${group}.name`)}
            valueHeader={t('booked')}
            unit="percent"
            rows={pairRows(current[group], previous[group], (each) => ({
              id: each.id,
              name: each.name,
              value: each.utilisation,
              detail: hours(each),
            }))}
          />
        ))}
        <p className="text-xs text-muted">{t('pastCapacity')}</p>
      </div>
      <Definition>{t('definitions.resources')}</Definition>
    </Panel>
  )
}
