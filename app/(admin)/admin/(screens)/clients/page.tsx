import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { ClientsScreen } from '@/components/admin/clients/records/clients-screen'
import { pageTitle } from '@/components/admin/kit/page-title'

export const generateMetadata = pageTitle('clients.title')

export default function ClientsPage(): Promise<ReactNode> {
  return guardScreen('/admin/clients', <ClientsScreen />)
}
