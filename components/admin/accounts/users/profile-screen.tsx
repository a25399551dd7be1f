'use client'

import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { FactList } from '@/components/admin/kit/fact-list'
import { PageHeader } from '@/components/admin/kit/page-header'
import { Panel } from '@/components/admin/kit/panel'
import { QueryState } from '@/components/admin/kit/query-state'
import { Badge } from '@/components/ui/badge'
import { CodesPanel } from './codes-panel'
import { ProfileForm } from './profile-form'
import { SignInsPanel } from './sign-ins-panel'

function AccountPanel({ isAdmin }: { isAdmin: boolean }): ReactNode {
  const t = useTranslations()
  const active = <Badge tone="success">{t('profile.active')}</Badge>
  return (
    <Panel title={t('profile.account')}>
      <FactList
        facts={[
          [t('profile.accountType'), t(isAdmin ? 'users.administrator' : 'admin.roles.staff')],
          [t('profile.accountStatus'), active],
        ]}
      />
      <p className="mt-1 text-sm text-muted">{t(isAdmin ? 'users.rights.admin' : 'users.rights.staff')}</p>
    </Panel>
  )
}

export function ProfileScreen(): ReactNode {
  const t = useTranslations('profile')
  const query = useAdminQuery('GET /admin/profile', { fresh: true })
  return (
    <>
      <PageHeader title={t('title')} />
      <QueryState query={query} failure={t('loadFailed')}>
        {(profile) => (
          <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
            <ProfileForm profile={profile} />
            <div className="flex min-w-0 flex-col gap-4">
              <AccountPanel isAdmin={profile.isAdmin} />
              <CodesPanel />
              <SignInsPanel />
            </div>
          </div>
        )}
      </QueryState>
    </>
  )
}
