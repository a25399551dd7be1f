import type { ReactNode } from 'react'
import { AdminOnly } from '@/components/admin/accounts/sign-in/admin-only'
import { UsersScreen } from '@/components/admin/accounts/users/users-screen'
import { pageTitle } from '@/components/admin/kit/page-title'

export const generateMetadata = pageTitle('users.title')

export default function UsersPage(): ReactNode {
  return (
    <AdminOnly>
      <UsersScreen />
    </AdminOnly>
  )
}
