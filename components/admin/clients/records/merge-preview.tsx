import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { TierBadge } from '@/components/admin/clients/memberships/tier-badge'
import { FactList } from '@/components/admin/kit/fact-list'
import { Panel } from '@/components/admin/kit/panel'
import { Ltr } from '@/components/ui/ltr'
import { Notice } from '@/components/ui/notice'
import { mergePlan } from '@/lib/clients/records/merge-plan'
import type { Client } from '@/lib/clients/records/schemas'
import { isolateLtr } from '@/lib/platform/i18n/format'
import { ContactLine } from './record-lines'
import { useClientFacts } from './use-client-facts'

export function MergePreview({ kept, other }: { kept: Client; other: Client }): ReactNode {
  const t = useTranslations()
  const { details, membership, endedMembership } = mergePlan(kept, other)
  const card = membership && (
    <span className="inline-flex items-center gap-2">
      <Ltr>{membership.membershipNumber}</Ltr>
      <TierBadge tier={membership.type} />
    </span>
  )
  const alias = (
    <span className="*:justify-end">
      <bdi className="wrap-anywhere">{other.name}</bdi>
      <ContactLine {...other} />
    </span>
  )
  const facts: [string, ReactNode][] = [
    ...Object.values(useClientFacts()(details)),
    [t('memberships.membership'), card],
    [t('bookings.title'), t('clients.merge.allBookings')],
    [t('clients.aliases'), alias],
  ]
  return (
    <Panel title={t('clients.merge.result')}>
      <FactList facts={facts} />
      {endedMembership && (
        <Notice tone="warning" className="mt-2">
          {t('clients.merge.membershipEnds', { number: isolateLtr(endedMembership.membershipNumber) })}
        </Notice>
      )}
    </Panel>
  )
}
