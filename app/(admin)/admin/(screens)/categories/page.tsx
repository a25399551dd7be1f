import type { ReactNode } from 'react'
import { pageTitle } from '@/components/admin/kit/page-title'
import { CategoriesScreen } from '@/components/admin/salon/catalog/categories-screen'
import { requireUser } from '@/lib/accounts/sign-in/server/page-user'

export const generateMetadata = pageTitle('categories.title')

export default async function CategoriesPage(): Promise<ReactNode> {
  await requireUser()
  return <CategoriesScreen />
}
