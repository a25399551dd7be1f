import type { ReactNode } from 'react'
import { AdminOnly } from '@/components/admin/accounts/sign-in/admin-only'
import { MembershipsScreen } from '@/components/admin/clients/memberships/memberships-screen'
import { pageTitle } from '@/components/admin/kit/page-title'

export const generateMetadata = pageTitle('memberships.title')

export default function MembershipsPage(): ReactNode {
  return (
    <AdminOnly>
      <MembershipsScreen />
    </AdminOnly>
  )
}
