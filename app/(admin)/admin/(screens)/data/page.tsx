import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { DataScreen } from '@/components/admin/transfer/backup/data-screen'

export const generateMetadata = pageTitle('backup.screen.title')

export default function DataPage(): Promise<ReactNode> {
  return guardScreen('/admin/data', <DataScreen />)
}
