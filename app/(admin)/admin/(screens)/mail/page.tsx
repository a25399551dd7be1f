import type { ReactNode } from 'react'
import { pageTitle } from '@/components/admin/kit/page-title'
import { MailScreen } from '@/components/admin/mail/mail-screen'
import { requireUser } from '@/lib/auth/server/page-user'

export const generateMetadata = pageTitle('outbox.title')

export default async function MailPage(): Promise<ReactNode> {
  await requireUser()
  return <MailScreen />
}
