import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { PriceListScreen } from '@/components/admin/salon/catalog/price-list/price-list-screen'

export const generateMetadata = pageTitle('priceEditor.title')

export default function PriceListPage(): Promise<ReactNode> {
  return guardScreen('/admin/price-list', <PriceListScreen />)
}
