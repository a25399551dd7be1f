import type { ReactNode } from 'react'
import { AvailabilityScreen } from '@/components/admin/availability/availability-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { requireUser } from '@/lib/auth/server/page-user'

export const generateMetadata = pageTitle('blocks.title')

export default async function AvailabilityPage(): Promise<ReactNode> {
  await requireUser()
  return <AvailabilityScreen />
}
