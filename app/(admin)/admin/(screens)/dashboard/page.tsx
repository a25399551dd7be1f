import type { ReactNode } from 'react'
import { DashboardScreen } from '@/components/admin/dashboard/dashboard-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { requireUser } from '@/lib/auth/server/page-user'

export const generateMetadata = pageTitle('dashboard.title')

export default async function DashboardPage(): Promise<ReactNode> {
  await requireUser()
  return <DashboardScreen />
}
