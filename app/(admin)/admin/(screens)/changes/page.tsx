import type { ReactNode } from 'react'
import { AdminOnly } from '@/components/admin/accounts/sign-in/admin-only'
import { pageTitle } from '@/components/admin/kit/page-title'
import { ChangesScreen } from '@/components/admin/reports/change-log/changes-screen'

export const generateMetadata = pageTitle('changes.title')

export default function ChangesPage(): ReactNode {
  return (
    <AdminOnly>
      <ChangesScreen />
    </AdminOnly>
  )
}
