import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { InboxScreen } from '@/components/admin/messaging/inbox/inbox-screen'

export const generateMetadata = pageTitle('inbox.title')

export default function InboxPage(): Promise<ReactNode> {
  return guardScreen('/admin/inbox', <InboxScreen />)
}
