import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { ReportsScreen } from '@/components/admin/reports/figures/reports-screen'

export const generateMetadata = pageTitle('reports.title')

export default function ReportsPage(): Promise<ReactNode> {
  return guardScreen('/admin/reports', <ReportsScreen />)
}
