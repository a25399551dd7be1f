import type { ReactNode } from 'react'
import { TomorrowScreen } from '@/components/admin/whatsapp/tomorrow-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { requireUser } from '@/lib/auth/server/page-user'

export const generateMetadata = pageTitle('whatsapp.tomorrow.title')

export default async function TomorrowPage(): Promise<ReactNode> {
  await requireUser()
  return <TomorrowScreen />
}
