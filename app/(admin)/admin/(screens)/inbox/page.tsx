import type { ReactNode } from 'react'
import { InboxScreen } from '@/components/admin/inbox/inbox-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { requireUser } from '@/lib/auth/server/page-user'

export const generateMetadata = pageTitle('inbox.title')

export default async function InboxPage(): Promise<ReactNode> {
  await requireUser()
  return <InboxScreen />
}
