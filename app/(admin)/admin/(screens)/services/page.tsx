import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { ServicesScreen } from '@/components/admin/salon/catalog/services-screen'

export const generateMetadata = pageTitle('services.title')

export default function ServicesPage(): Promise<ReactNode> {
  return guardScreen('/admin/services', <ServicesScreen />)
}
