import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { ProfileScreen } from '@/components/admin/accounts/users/profile-screen'
import { pageTitle } from '@/components/admin/kit/page-title'

export const generateMetadata = pageTitle('profile.title')

export default function ProfilePage(): Promise<ReactNode> {
  return guardScreen('/admin/profile', <ProfileScreen />)
}
