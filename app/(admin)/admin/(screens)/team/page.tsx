import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { TeamScreen } from '@/components/admin/salon/team/team-screen'

export const generateMetadata = pageTitle('team.title')

export default function TeamPage(): Promise<ReactNode> {
  return guardScreen('/admin/team', <TeamScreen />)
}
