'use client'

import { Plus } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { z } from 'zod'
import { ClientPicker } from '@/components/admin/clients/records/client-picker'
import { useAdminPage } from '@/components/admin/kit/data/use-admin-query'
import { useUrlFilters } from '@/components/admin/kit/data/use-url-filters'
import { PageHeader } from '@/components/admin/kit/page-header'
import { Pagination } from '@/components/admin/kit/pagination'
import { QueryState } from '@/components/admin/kit/query-state'
import { StatusFilters } from '@/components/admin/kit/status-filters'
import { Button } from '@/components/ui/button'
import { EmptyState } from '@/components/ui/states'
import { type Membership, MEMBERSHIP_FILTERS } from '@/lib/clients/memberships/schemas'
import type { Client } from '@/lib/clients/records/schemas'
import { GrantDialog } from './grant-dialog'
import { MembershipsTable } from './memberships-table'
import { RevokeDialog } from './revoke-dialog'

const membershipFilters = z.object({
  q: z.string().max(200).catch(''),
  status: z.enum(MEMBERSHIP_FILTERS).catch('current'),
})

export function MembershipsScreen(): ReactNode {
  const t = useTranslations('memberships')
  const { filters, isFiltered, page, setFilters, setPage } = useUrlFilters(membershipFilters)
  const memberships = useAdminPage('GET /admin/memberships', { query: filters, page, fresh: true })
  const [grantee, setGrantee] = useState<Client | 'picking'>()
  const [revoking, setRevoking] = useState<Membership>()
  const stopGranting = (): void => setGrantee(undefined)
  const state = isFiltered ? 'noMatch' : 'empty'

  const grant = (
    <Button onClick={() => setGrantee('picking')}>
      <Plus aria-hidden />
      {t('grant.title')}
    </Button>
  )

  return (
    <>
      <PageHeader title={t('title')} subtitle={t('subtitle')} action={grant} />
      <StatusFilters
        searchLabel={t('search')}
        statusLabel={t('status')}
        options={MEMBERSHIP_FILTERS.map((value) => ({ value, label: t(`filters.${value}`) }))}
        filters={filters}
        onChange={setFilters}
      />
      <QueryState
        query={memberships}
        failure={t('loadFailed')}
        empty={<EmptyState title={t(state)} hint={t(`${state}Hint`)} />}
      >
        {({ items, total }) => (
          <>
            <MembershipsTable memberships={items} onRevoke={setRevoking} />
            <Pagination page={page} total={total} onChange={setPage} />
          </>
        )}
      </QueryState>
      {grantee === 'picking' && (
        <ClientPicker
          title={t('grant.title')}
          description={t('grant.pick')}
          canPick={({ membership }) => membership === null}
          onPick={setGrantee}
          onClose={stopGranting}
        />
      )}
      {typeof grantee === 'object' && <GrantDialog client={grantee} onClose={stopGranting} />}
      {revoking && <RevokeDialog membership={revoking} onClose={() => setRevoking(undefined)} />}
    </>
  )
}
