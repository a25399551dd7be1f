import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { DashboardScreen } from '@/components/admin/reports/dashboard/dashboard-screen'

export const generateMetadata = pageTitle('dashboard.title')

export default function DashboardPage(): Promise<ReactNode> {
  return guardScreen('/admin/dashboard', <DashboardScreen />)
}
