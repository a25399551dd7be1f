import type { ReactNode } from 'react'
import { AdminOnly } from '@/components/admin/auth/admin-only'
import { pageTitle } from '@/components/admin/kit/page-title'
import { MembershipsScreen } from '@/components/admin/memberships/memberships-screen'

export const generateMetadata = pageTitle('memberships.title')

export default function MembershipsPage(): ReactNode {
  return (
    <AdminOnly>
      <MembershipsScreen />
    </AdminOnly>
  )
}
