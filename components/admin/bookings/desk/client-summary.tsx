import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Badge } from '@/components/ui/badge'
import { Ltr } from '@/components/ui/ltr'
import type { Client } from '@/lib/clients/records/schemas'
import { formatPercent } from '@/lib/platform/i18n/format'
import { formatPhone } from '@/lib/platform/text/phone'

export function ClientSummary({ client }: { client: Client }): ReactNode {
  const t = useTranslations('desk.client')
  const locale = useLocale()
  const { name, phone, email, membership, noShows } = client
  return (
    <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2 gap-y-1 text-start text-sm">
      <span className="me-auto min-w-0">
        <span className="block font-semibold wrap-anywhere">
          <bdi>{name}</bdi>
        </span>
        <Ltr className="wrap-anywhere text-muted">{phone ? formatPhone(phone) : email}</Ltr>
      </span>
      {membership && (
        <Badge tone="accent">
          {t('member', { percent: formatPercent(membership.discountPercent, locale) })}
        </Badge>
      )}
      {noShows > 0 && <Badge tone="warning">{t('noShows', { count: noShows })}</Badge>}
    </span>
  )
}
