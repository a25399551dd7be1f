import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { ClientLink } from '@/components/admin/clients/records/client-link'
import { type Column, DataTable } from '@/components/admin/kit/data-table'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { Ltr } from '@/components/ui/ltr'
import type { Membership } from '@/lib/clients/memberships/schemas'
import { formatDate, isolate } from '@/lib/platform/i18n/format'
import { formatPhone } from '@/lib/platform/text/phone'
import { dateAt } from '@/lib/platform/time/wall-clock'
import { TierBadge } from './tier-badge'

interface MembershipsTableProps {
  memberships: Membership[]
  onRevoke(membership: Membership): void
}

export function MembershipsTable({ memberships, onRevoke }: MembershipsTableProps): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const { timeZone } = useSalonFacts()
  const dayOf = (instant: string): string =>
    formatDate(dateAt(Date.parse(instant), timeZone), locale, 'medium')

  function lastDay({ revokedAt, expiresAt }: Membership): string {
    if (revokedAt) return dayOf(revokedAt)
    return expiresAt ? formatDate(expiresAt, locale, 'medium') : t('memberships.noExpiry')
  }

  function action(membership: Membership): ReactNode {
    const { status, name } = membership
    if (status !== 'current') return <Badge>{t(`memberships.statuses.${status}`)}</Badge>
    return (
      <Button
        variant="ghost"
        size="sm"
        aria-label={t('memberships.revoke.of', { name: isolate(name) })}
        onClick={() => onRevoke(membership)}
        className="whitespace-nowrap max-md:-my-1.5 max-md:-me-3"
      >
        {t('memberships.revoke.action')}
      </Button>
    )
  }

  const columns: Column<Membership>[] = [
    {
      header: t('memberships.number'),
      className: 'whitespace-nowrap',
      cell: (row) => <Ltr>{row.membershipNumber}</Ltr>,
    },
    {
      header: t('common.name'),
      card: 'title',
      cell: ({ clientId, name }) => <ClientLink id={clientId} name={name} />,
    },
    {
      header: t('clients.contact'),
      card: 'hidden',
      wideOnly: true,
      className: 'text-muted',
      cell: ({ phone, email }) => (
        <>
          <Ltr className="block w-fit whitespace-nowrap">{phone && formatPhone(phone)}</Ltr>
          <Ltr className="block w-fit max-w-52 truncate">{email}</Ltr>
        </>
      ),
    },
    { header: t('memberships.type'), card: 'corner', cell: ({ type }) => <TierBadge tier={type} /> },
    {
      header: t('memberships.since'),
      wideOnly: true,
      className: 'whitespace-nowrap',
      cell: ({ createdAt }) => dayOf(createdAt),
    },
    { header: t('memberships.validUntil'), className: 'whitespace-nowrap', cell: lastDay },
    { header: t('admin.actions'), card: 'footer', actions: true, className: 'text-end', cell: action },
  ]

  return <DataTable label={t('memberships.title')} columns={columns} rows={memberships} />
}
