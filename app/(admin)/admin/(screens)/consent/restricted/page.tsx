import type { ReactNode } from 'react'
import { AdminOnly } from '@/components/admin/auth/admin-only'
import { pageTitle } from '@/components/admin/kit/page-title'
import { RestrictedScreen } from '@/components/admin/privacy/restricted-screen'

export const generateMetadata = pageTitle('rights.restricted.title')

export default function RestrictedRecordsPage(): ReactNode {
  return (
    <AdminOnly>
      <RestrictedScreen />
    </AdminOnly>
  )
}
