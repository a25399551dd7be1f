import { clsx } from 'clsx'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import type { Client } from '@/lib/clients/records/schemas'
import { formatDate, formatNumber } from '@/lib/platform/i18n/format'

export function ClientFigures({ client: { visits, noShows, lastVisit } }: { client: Client }): ReactNode {
  const t = useTranslations('clients')
  const locale = useLocale()
  const figures = [
    { label: t('visits'), value: formatNumber(visits, locale) },
    { label: t('noShows'), value: formatNumber(noShows, locale), isWarning: noShows > 0 },
    { label: t('lastVisit'), value: lastVisit ? formatDate(lastVisit.date, locale, 'medium') : '–' },
  ]
  return (
    <dl className="flex divide-x rounded-panel border bg-paper py-3 max-lg:-order-1 md:py-5">
      {figures.map(({ label, value, isWarning }) => (
        <div key={label} className="flex min-w-0 flex-auto flex-col justify-between gap-1 px-3 md:px-6">
          <dt className="text-xs font-semibold text-muted">{label}</dt>
          <dd className={clsx('heading text-xl md:text-3xl', isWarning && 'text-warning')}>{value}</dd>
        </div>
      ))}
    </dl>
  )
}
