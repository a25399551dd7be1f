import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { TierBadge } from '@/components/admin/clients/memberships/tier-badge'
import type { Client } from '@/lib/clients/records/schemas'
import { formatDate } from '@/lib/platform/i18n/format'
import { ContactLine } from './contact-line'

/** What tells two records with one name apart. */
export function RecordLines({ client }: { client: Client }): ReactNode {
  const t = useTranslations('clients')
  const locale = useLocale()
  const { visits, lastVisit, membership } = client
  return (
    <>
      <ContactLine {...client} />
      <span className="flex flex-wrap items-center gap-x-3 text-muted">
        {lastVisit
          ? t('visitCount', { count: visits, last: formatDate(lastVisit.date, locale, 'medium') })
          : t('noVisit')}
        {membership && <TierBadge tier={membership.type} />}
      </span>
    </>
  )
}
