import type { ReactNode } from 'react'
import { DeadEnd } from '@/components/admin/kit/dead-end'
import { pageTitle } from '@/components/admin/kit/page-title'
import ScreensLayout from '../(screens)/layout'

export const generateMetadata = pageTitle('admin.notFound.title')

export default function UnknownScreen(): ReactNode {
  return (
    <ScreensLayout>
      <DeadEnd reason="notFound" />
    </ScreensLayout>
  )
}
