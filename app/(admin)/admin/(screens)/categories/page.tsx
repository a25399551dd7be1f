import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { CategoriesScreen } from '@/components/admin/salon/catalog/categories-screen'

export const generateMetadata = pageTitle('categories.title')

export default function CategoriesPage(): Promise<ReactNode> {
  return guardScreen('/admin/categories', <CategoriesScreen />)
}
