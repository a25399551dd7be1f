import type { ReactNode } from 'react'
import { AdminOnly } from '@/components/admin/auth/admin-only'
import { pageTitle } from '@/components/admin/kit/page-title'
import { UsersScreen } from '@/components/admin/users/users-screen'

export const generateMetadata = pageTitle('users.title')

export default function UsersPage(): ReactNode {
  return (
    <AdminOnly>
      <UsersScreen />
    </AdminOnly>
  )
}
