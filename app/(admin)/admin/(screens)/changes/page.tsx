import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { ChangesScreen } from '@/components/admin/reports/change-log/changes-screen'

export const generateMetadata = pageTitle('changes.title')

export default function ChangesPage(): Promise<ReactNode> {
  return guardScreen('/admin/changes', <ChangesScreen />)
}
