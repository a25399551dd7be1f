import type { ReactNode } from 'react'
import { AdminOnly } from '@/components/admin/auth/admin-only'
import { ReportsScreen } from '@/components/admin/reports/reports-screen'
import { pageTitle } from '@/components/admin/kit/page-title'

export const generateMetadata = pageTitle('reports.title')

export default function ReportsPage(): ReactNode {
  return (
    <AdminOnly>
      <ReportsScreen />
    </AdminOnly>
  )
}
