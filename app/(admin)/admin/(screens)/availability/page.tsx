import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { AvailabilityScreen } from '@/components/admin/salon/hours/availability-screen'

export const generateMetadata = pageTitle('blocks.title')

export default function AvailabilityPage(): Promise<ReactNode> {
  return guardScreen('/admin/availability', <AvailabilityScreen />)
}
