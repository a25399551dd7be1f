import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Ltr } from '@/components/ui/ltr'
import { formatWeekday } from '@/lib/platform/i18n/format'
import { WEEK_FROM_MONDAY } from '@/lib/platform/time/dates'
import { rangesText } from '@/lib/scheduling/time-ranges'
import type { WeeklyHours } from '@/lib/scheduling/types'

export function WeekSummary({ week, closedLabel }: { week: WeeklyHours; closedLabel?: string }): ReactNode {
  const t = useTranslations('hours')
  const locale = useLocale()
  return (
    <dl className="flex flex-col gap-1 border-t pt-3 text-sm">
      {WEEK_FROM_MONDAY.map((weekday) => {
        const hours = rangesText(week[weekday] ?? [])
        return (
          <div key={weekday} className="flex gap-2">
            <dt className="w-24 shrink-0 text-muted">{formatWeekday(weekday, locale)}</dt>
            <dd className={hours ? 'tabular-nums' : 'text-muted'}>
              {hours ? <Ltr>{hours}</Ltr> : (closedLabel ?? t('closed'))}
            </dd>
          </div>
        )
      })}
    </dl>
  )
}
