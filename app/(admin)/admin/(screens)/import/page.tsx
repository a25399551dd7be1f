import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { ImportScreen } from '@/components/admin/transfer/import/import-screen'

export const generateMetadata = pageTitle('import.title')

export default function ImportPage(): Promise<ReactNode> {
  return guardScreen('/admin/import', <ImportScreen />)
}
