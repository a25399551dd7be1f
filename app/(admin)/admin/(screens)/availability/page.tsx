import type { ReactNode } from 'react'
import { pageTitle } from '@/components/admin/kit/page-title'
import { AvailabilityScreen } from '@/components/admin/salon/hours/availability-screen'
import { requireUser } from '@/lib/accounts/sign-in/server/page-user'

export const generateMetadata = pageTitle('blocks.title')

export default async function AvailabilityPage(): Promise<ReactNode> {
  await requireUser()
  return <AvailabilityScreen />
}
