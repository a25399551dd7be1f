import type { ReactNode } from 'react'
import { AdminOnly } from '@/components/admin/auth/admin-only'
import { DataScreen } from '@/components/admin/backup/data-screen'
import { pageTitle } from '@/components/admin/kit/page-title'

export const generateMetadata = pageTitle('backup.screen.title')

export default function DataPage(): ReactNode {
  return (
    <AdminOnly>
      <DataScreen />
    </AdminOnly>
  )
}
