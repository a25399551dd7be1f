import { ChevronDown } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { ChoiceMenu } from '@/components/admin/kit/choice-menu'
import { FilterTabs } from '@/components/admin/kit/filter-tabs'
import { Button } from '@/components/ui/button'
import { formatDate } from '@/lib/platform/i18n/format'
import type { DiaryTherapist } from '@/lib/reports/diary/schemas'
import { DateControls } from './date-controls'
import { useDiary } from './diary-context'
import { type DiaryAddress, VIEWS } from './use-diary-address'

function DayStrip({ address: { date, week, go } }: { address: DiaryAddress }): ReactNode {
  const t = useTranslations('diary')
  const locale = useLocale()
  const { today } = useDiary()
  // Arabic has no short weekday names.
  const weekdayStyle = locale === 'ar' ? 'weekdayNarrow' : 'weekdayShort'
  return (
    <div
      role="group"
      aria-label={t('days')}
      className="sticky top-[max(3.5rem,var(--below-toast,0px))] z-10 -mt-3 mb-1 grid grid-cols-7 bg-ivory py-2 max-md:-mx-4 max-md:px-3 md:top-0 md:max-w-3xl"
    >
      {week.map((each) => (
        <button
          key={each}
          type="button"
          aria-pressed={each === date}
          aria-current={each === today && 'date'}
          onClick={() => go({ date: each })}
          className="mx-auto flex h-14 w-11 flex-col items-center justify-center arch pt-1 hover:bg-blush aria-pressed:bg-wine aria-pressed:text-ivory aria-[current=date]:inset-ring aria-[current=date]:inset-ring-wine"
        >
          <span className="sr-only">{formatDate(each, locale, 'long')}</span>
          <span aria-hidden className="text-[0.6875rem]/4 opacity-80">
            {formatDate(each, locale, weekdayStyle)}
          </span>
          <span aria-hidden className="text-base/6 font-semibold tabular-nums">
            {Number(each.slice(8))}
          </span>
        </button>
      ))}
    </div>
  )
}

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
