import type { ReactNode } from 'react'
import { pageTitle } from '@/components/admin/kit/page-title'
import { ServicesScreen } from '@/components/admin/salon/catalog/services-screen'
import { requireUser } from '@/lib/accounts/sign-in/server/page-user'

export const generateMetadata = pageTitle('services.title')

export default async function ServicesPage(): Promise<ReactNode> {
  await requireUser()
  return <ServicesScreen />
}
