import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { MembershipsScreen } from '@/components/admin/clients/memberships/memberships-screen'
import { pageTitle } from '@/components/admin/kit/page-title'

export const generateMetadata = pageTitle('memberships.title')

export default function MembershipsPage(): Promise<ReactNode> {
  return guardScreen('/admin/memberships', <MembershipsScreen />)
}
