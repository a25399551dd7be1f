import type { ReactNode } from 'react'
import { ClientsScreen } from '@/components/admin/clients/records/clients-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { requireUser } from '@/lib/accounts/sign-in/server/page-user'

export const generateMetadata = pageTitle('clients.title')

export default async function ClientsPage(): Promise<ReactNode> {
  await requireUser()
  return <ClientsScreen />
}
