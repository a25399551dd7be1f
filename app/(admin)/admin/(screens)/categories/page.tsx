import type { ReactNode } from 'react'
import { pageTitle } from '@/components/admin/kit/page-title'
import { CategoriesScreen } from '@/components/admin/categories/categories-screen'
import { requireUser } from '@/lib/auth/server/page-user'

export const generateMetadata = pageTitle('categories.title')

export default async function CategoriesPage(): Promise<ReactNode> {
  await requireUser()
  return <CategoriesScreen />
}
