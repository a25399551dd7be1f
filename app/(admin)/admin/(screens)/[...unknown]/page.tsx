import type { ReactNode } from 'react'
import { DeadEnd } from '@/components/admin/kit/dead-end'
import { pageTitle } from '@/components/admin/kit/page-title'
import { requireUser } from '@/lib/auth/server/page-user'

export const generateMetadata = pageTitle('admin.notFound.title')

export default async function UnknownPage(): Promise<ReactNode> {
  await requireUser()
  return <DeadEnd reason="notFound" />
}
