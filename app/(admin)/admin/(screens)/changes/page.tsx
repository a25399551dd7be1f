import type { ReactNode } from 'react'
import { AdminOnly } from '@/components/admin/auth/admin-only'
import { ChangesScreen } from '@/components/admin/changes/changes-screen'
import { pageTitle } from '@/components/admin/kit/page-title'

export const generateMetadata = pageTitle('changes.title')

export default function ChangesPage(): ReactNode {
  return (
    <AdminOnly>
      <ChangesScreen />
    </AdminOnly>
  )
}
