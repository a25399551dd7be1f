import type { ReactNode } from 'react'
import { ProfileScreen } from '@/components/admin/accounts/users/profile-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { requireUser } from '@/lib/accounts/sign-in/server/page-user'

export const generateMetadata = pageTitle('profile.title')

export default async function ProfilePage(): Promise<ReactNode> {
  await requireUser()
  return <ProfileScreen />
}
