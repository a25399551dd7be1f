import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { RestrictedScreen } from '@/components/admin/clients/privacy/restricted-screen'
import { pageTitle } from '@/components/admin/kit/page-title'

export const generateMetadata = pageTitle('rights.restricted.title')

export default function RestrictedRecordsPage(): Promise<ReactNode> {
  return guardScreen('/admin/consent/restricted', <RestrictedScreen />)
}
