import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { TomorrowScreen } from '@/components/admin/messaging/whatsapp/tomorrow-screen'

export const generateMetadata = pageTitle('whatsapp.tomorrow.title')

export default function TomorrowPage(): Promise<ReactNode> {
  return guardScreen('/admin/tomorrow', <TomorrowScreen />)
}
