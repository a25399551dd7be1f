import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { MailScreen } from '@/components/admin/messaging/outbox/mail-screen'

export const generateMetadata = pageTitle('outbox.title')

export default function MailPage(): Promise<ReactNode> {
  return guardScreen('/admin/mail', <MailScreen />)
}
