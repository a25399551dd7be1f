import type { ReactNode } from 'react'
import { pageTitle } from '@/components/admin/kit/page-title'
import { MailScreen } from '@/components/admin/messaging/outbox/mail-screen'
import { requireUser } from '@/lib/accounts/sign-in/server/page-user'

export const generateMetadata = pageTitle('outbox.title')

export default async function MailPage(): Promise<ReactNode> {
  await requireUser()
  return <MailScreen />
}
