import type { ReactNode } from 'react'
import { pageTitle } from '@/components/admin/kit/page-title'
import { TeamScreen } from '@/components/admin/salon/team/team-screen'
import { requireUser } from '@/lib/accounts/sign-in/server/page-user'

export const generateMetadata = pageTitle('team.title')

export default async function TeamPage(): Promise<ReactNode> {
  await requireUser()
  return <TeamScreen />
}
