import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Ltr } from '@/components/ui/ltr'
import { formatWeekday } from '@/lib/platform/i18n/format'
import { groupHours } from '@/lib/salon/hours/group-hours'
import type { WeeklyHours } from '@/lib/scheduling/types'

export function OpeningHours({ week }: { week: WeeklyHours }): ReactNode {
  const t = useTranslations('home.hours')
  const locale = useLocale()
  return (
    <ul className="mt-2 mb-3 grid gap-1">
      {groupHours(week).map(({ from, to, hours }) => {
        const days = { from: formatWeekday(from, locale), to: formatWeekday(to, locale) }
        return (
          <li key={from} className="flex flex-wrap justify-between gap-x-4">
            <span>{from === to ? days.from : t('days', days)}</span>
            {hours ? <Ltr>{hours}</Ltr> : <span className="text-muted">{t('closed')}</span>}
          </li>
        )
      })}
    </ul>
  )
}
