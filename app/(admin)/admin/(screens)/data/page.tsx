import type { ReactNode } from 'react'
import { AdminOnly } from '@/components/admin/accounts/sign-in/admin-only'
import { pageTitle } from '@/components/admin/kit/page-title'
import { DataScreen } from '@/components/admin/transfer/backup/data-screen'

export const generateMetadata = pageTitle('backup.screen.title')

export default function DataPage(): ReactNode {
  return (
    <AdminOnly>
      <DataScreen />
    </AdminOnly>
  )
}
