import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { TierBadge } from '@/components/admin/clients/memberships/tier-badge'
import { type Column, DataTable } from '@/components/admin/kit/data-table'
import { useAdminPage } from '@/components/admin/kit/data/use-admin-query'
import { Pagination } from '@/components/admin/kit/pagination'
import { QueryState } from '@/components/admin/kit/query-state'
import { Badge } from '@/components/ui/badge'
import { Ltr } from '@/components/ui/ltr'
import { EmptyState } from '@/components/ui/states'
import type { Client } from '@/lib/clients/records/schemas'
import { formatDate } from '@/lib/platform/i18n/format'
import { formatPhone } from '@/lib/platform/text/phone'
import { ClientLink } from './client-link'

interface ClientsListProps {
  q: string
  page: number
  onPage(page: number): void
}

export function ClientsList({ q, page, onPage }: ClientsListProps): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const clients = useAdminPage('GET /admin/clients', { query: { q }, page, fresh: true })

  const columns: Column<Client>[] = [
    {
      header: t('common.name'),
      card: 'title',
      className: 'md:min-w-36',
      cell: ({ id, name }) => <ClientLink id={id} name={name} />,
    },
    {
      header: t('common.phone'),
      card: 'line',
      className: 'whitespace-nowrap max-md:text-muted',
      cell: ({ phone }) => phone && <Ltr>{formatPhone(phone)}</Ltr>,
    },
    {
      header: t('common.email'),
      card: 'hidden',
      wideOnly: true,
      className: 'text-muted',
      cell: ({ email }) => <Ltr className="block w-fit max-w-44 truncate 2xl:max-w-64">{email}</Ltr>,
    },
    {
      header: t('clients.lastVisit'),
      className: 'whitespace-nowrap max-md:empty:hidden',
      cell: ({ lastVisit }) => lastVisit && formatDate(lastVisit.date, locale, 'medium'),
    },
    {
      header: t('clients.nextVisit'),
      className: 'whitespace-nowrap max-md:empty:hidden',
      cell: ({ nextVisit }) =>
        nextVisit && `${formatDate(nextVisit.date, locale, 'dayMonth')} · ${nextVisit.time}`,
    },
    {
      header: t('clients.remarks'),
      card: 'corner',
      cell: ({ membership, noShows }) => (
        <span className="flex flex-wrap gap-1 max-md:flex-col max-md:items-end">
          {membership && <TierBadge tier={membership.type} />}
          {noShows > 0 && <Badge tone="warning">{t('desk.client.noShows', { count: noShows })}</Badge>}
        </span>
      ),
    },
  ]
  const state = q ? 'noMatch' : 'empty'

  return (
    <QueryState
      query={clients}
      failure={t('desk.client.failed')}
      empty={<EmptyState title={t(`clients.${state}`)} hint={t(`clients.${state}Hint`)} />}
    >
      {({ items, total }) => (
        <>
          <DataTable label={t('clients.title')} columns={columns} rows={items} />
          <Pagination page={page} total={total} onChange={onPage} />
        </>
      )}
    </QueryState>
  )
}
