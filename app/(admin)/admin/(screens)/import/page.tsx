import type { ReactNode } from 'react'
import { AdminOnly } from '@/components/admin/auth/admin-only'
import { ImportScreen } from '@/components/admin/import/import-screen'
import { pageTitle } from '@/components/admin/kit/page-title'

export const generateMetadata = pageTitle('import.title')

export default function ImportPage(): ReactNode {
  return (
    <AdminOnly>
      <ImportScreen />
    </AdminOnly>
  )
}
