import type { ReactNode } from 'react'
import { AdminOnly } from '@/components/admin/accounts/sign-in/admin-only'
import { pageTitle } from '@/components/admin/kit/page-title'
import { ImportScreen } from '@/components/admin/transfer/import/import-screen'

export const generateMetadata = pageTitle('import.title')

export default function ImportPage(): ReactNode {
  return (
    <AdminOnly>
      <ImportScreen />
    </AdminOnly>
  )
}
