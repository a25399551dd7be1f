import type { ReactNode } from 'react'
import { pageTitle } from '@/components/admin/kit/page-title'
import { InboxScreen } from '@/components/admin/messaging/inbox/inbox-screen'
import { requireUser } from '@/lib/accounts/sign-in/server/page-user'

export const generateMetadata = pageTitle('inbox.title')

export default async function InboxPage(): Promise<ReactNode> {
  await requireUser()
  return <InboxScreen />
}
