import type { ReactNode } from 'react'
import { pageTitle } from '@/components/admin/kit/page-title'
import { TomorrowScreen } from '@/components/admin/messaging/whatsapp/tomorrow-screen'
import { requireUser } from '@/lib/accounts/sign-in/server/page-user'

export const generateMetadata = pageTitle('whatsapp.tomorrow.title')

export default async function TomorrowPage(): Promise<ReactNode> {
  await requireUser()
  return <TomorrowScreen />
}
