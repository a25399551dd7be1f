import { clsx } from 'clsx'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { NoticeLink } from '@/components/admin/kit/notice-link'
import { formatPercent } from '@/lib/platform/i18n/format'
import { stepPath } from '@/lib/reports/first-run/steps'
import { DEFAULT_SETTINGS, type Settings } from '@/lib/salon/settings/settings'

/** Whether a new salon's website still promises the discounts that it came with, and she has not agreed to them. */
function promisesSampleDiscounts(settings: Settings): boolean {
  const { offersFirstRun, tickedOff, showMembership, goldPercent, silverPercent } = settings
  const areSamples =
    goldPercent === DEFAULT_SETTINGS.goldPercent && silverPercent === DEFAULT_SETTINGS.silverPercent
  return offersFirstRun && showMembership && areSamples && !tickedOff.includes('look')
}

/** Warns of the starter data that guests are still offered. No tick shows it, and she may be keeping it on purpose. */
export function Leftovers({ className }: { className?: string }): ReactNode {
  const t = useTranslations('firstRun.leftovers')
  const locale = useLocale()
  const count = useAdminQuery('GET /admin/price-list/samples', { fresh: true }).data?.serviceIds.length ?? 0
  const settings = useAdminQuery('GET /admin/settings', { fresh: true }).data
  return (
    <div className={clsx('flex flex-col gap-2 *:mb-0! empty:hidden', className)}>
      {count > 0 && <NoticeLink href={stepPath('prices')}>{t('samples', { count })}</NoticeLink>}
      {settings && promisesSampleDiscounts(settings) && (
        <NoticeLink href={stepPath('look')}>
          {t('membership', { gold: formatPercent(settings.goldPercent, locale) })}
        </NoticeLink>
      )}
    </div>
  )
}
