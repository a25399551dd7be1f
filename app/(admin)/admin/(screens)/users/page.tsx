import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { UsersScreen } from '@/components/admin/accounts/users/users-screen'
import { pageTitle } from '@/components/admin/kit/page-title'

export const generateMetadata = pageTitle('users.title')

export default function UsersPage(): Promise<ReactNode> {
  return guardScreen('/admin/users', <UsersScreen />)
}
