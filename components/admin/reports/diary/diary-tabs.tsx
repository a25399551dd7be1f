import { ChevronDown } from 'lucide-react'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { ChoiceMenu } from '@/components/admin/kit/choice-menu'
import { FilterTabs } from '@/components/admin/kit/filter-tabs'
import { Button } from '@/components/ui/button'
import type { DiaryTherapist } from '@/lib/reports/diary/schemas'
import { DateControls } from './date-controls'
import { DayStrip } from './day-strip'
import { type DiaryAddress, VIEWS } from './use-diary-address'

interface DiaryTabsProps {
  address: DiaryAddress
  team: DiaryTherapist[]
  therapistId?: number
}

export function DiaryTabs({ address, team, therapistId }: DiaryTabsProps): ReactNode {
  const t = useTranslations('diary')
  const { view, go } = address
  const views = VIEWS.map((value) => ({ value, label: t(`views.${value}`) }))
  const viewChoice = { options: views, value: view, onChange: (chosen: typeof view) => go({ view: chosen }) }
  return (
    <>
      <div className="flex items-center justify-between md:hidden">
        <DateControls address={address} className="-ms-3" />
        <ChoiceMenu {...viewChoice}>
          <Button
            variant="ghost"
            size="sm"
            className="-me-4"
            aria-label={`${t('view')}: ${t(`views.${view}`)}`}
          >
            {t(`views.${view}`)}
            <ChevronDown aria-hidden />
          </Button>
        </ChoiceMenu>
      </div>
      <div className="mb-3 justify-between gap-6 md:flex">
        <div className="shrink-0 max-md:hidden">
          <FilterTabs label={t('view')} {...viewChoice} />
        </div>
        {team.length > 1 && (
          <FilterTabs
            label={t('therapist')}
            options={[
              { value: '', label: t('everyone') },
              ...team.map(({ id, name }) => ({ value: String(id), label: name })),
            ]}
            value={String(therapistId ?? '')}
            onChange={(therapist) => go({ therapist })}
          />
        )}
      </div>
      {view === 'agenda' && <DayStrip address={address} />}
    </>
  )
}
