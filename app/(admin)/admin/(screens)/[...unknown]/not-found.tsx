import type { ReactNode } from 'react'
import { DeadEnd } from '@/components/admin/kit/dead-end'
import { pageTitle } from '@/components/admin/kit/page-title'

// Next takes the title of every reply with status 404 from the nearest file of this name.
export const generateMetadata = pageTitle('admin.notFound.title')

export default function UnknownScreen(): ReactNode {
  return <DeadEnd reason="notFound" />
}
