import type { ReactNode } from 'react'
import { AdminOnly } from '@/components/admin/accounts/sign-in/admin-only'
import { RestrictedScreen } from '@/components/admin/clients/privacy/restricted-screen'
import { pageTitle } from '@/components/admin/kit/page-title'

export const generateMetadata = pageTitle('rights.restricted.title')

export default function RestrictedRecordsPage(): ReactNode {
  return (
    <AdminOnly>
      <RestrictedScreen />
    </AdminOnly>
  )
}
