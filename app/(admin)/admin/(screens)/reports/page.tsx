import type { ReactNode } from 'react'
import { AdminOnly } from '@/components/admin/accounts/sign-in/admin-only'
import { pageTitle } from '@/components/admin/kit/page-title'
import { ReportsScreen } from '@/components/admin/reports/figures/reports-screen'

export const generateMetadata = pageTitle('reports.title')

export default function ReportsPage(): ReactNode {
  return (
    <AdminOnly>
      <ReportsScreen />
    </AdminOnly>
  )
}
