import { clsx } from 'clsx'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { formatDate } from '@/lib/platform/i18n/format'
import { daysBetween } from '@/lib/platform/time/dates'
import { toWallClock } from '@/lib/platform/time/wall-clock'
import { openStatus } from '@/lib/salon/hours/open-status'
import { salonRules } from '@/lib/salon/schedule/server/salon-rules'
import type { Salon } from '@/lib/salon/settings/server/load-salon'

export function OpenNow({ salon, now }: { salon: Salon; now: Date }): ReactNode {
  const t = useTranslations('home.hours')
  const locale = useLocale()
  const clock = toWallClock(now.getTime(), salon.settings.timeZone)
  const status = openStatus(salonRules(salon), clock)

  function describe(): string {
    if (status.isOpen) return t('openUntil', { time: status.until })
    if (!status.opens) return t('closedNow')
    const { date, time } = status.opens
    const soon = (['opensToday', 'opensTomorrow'] as const)[daysBetween(clock.date, date)]
    return soon ? t(soon, { time }) : t('opensOn', { date: formatDate(date, locale, 'short'), time })
  }

  return (
    <p className="flex items-baseline gap-2.5 text-sm text-muted">
      <span
        className={clsx(
          'size-1.5 shrink-0 -translate-y-0.5 rotate-45',
          status.isOpen ? 'bg-success' : 'border border-wine',
        )}
      />
      {describe()}
    </p>
  )
}
