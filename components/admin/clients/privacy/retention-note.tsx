import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { Notice } from '@/components/ui/notice'
import type { RetentionQuery } from '@/lib/clients/privacy/schemas'
import { formatDate, formatNumber } from '@/lib/platform/i18n/format'
import { firstKeptDay } from '@/lib/salon/settings/retention'

/** Says what a shorter retention period would remove. */
export function RetentionNote({ setting, months }: RetentionQuery): ReactNode {
  const t = useTranslations('rights.shorter')
  const locale = useLocale()
  const { now, timeZone } = useSalonFacts()
  const { data, isError } = useAdminQuery('GET /admin/settings/retention', {
    query: { setting, months },
    fresh: true,
  })
  const date = formatDate(firstKeptDay(months, now(), timeZone), locale, 'medium')
  return (
    <Notice tone="warning">
      {t(setting, { date })}
      <strong className="block font-semibold">
        {data && t('count', { number: formatNumber(data.count, locale) })}
        {isError && t('uncounted')}
      </strong>
    </Notice>
  )
}
