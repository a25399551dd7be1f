import type { ReactNode } from 'react'
import { pageTitle } from '@/components/admin/kit/page-title'
import { DashboardScreen } from '@/components/admin/reports/dashboard/dashboard-screen'
import { requireUser } from '@/lib/accounts/sign-in/server/page-user'

export const generateMetadata = pageTitle('dashboard.title')

export default async function DashboardPage(): Promise<ReactNode> {
  await requireUser()
  return <DashboardScreen />
}
