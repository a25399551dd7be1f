import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { RetentionScreen } from '@/components/admin/transfer/upkeep/retention-screen'

export const generateMetadata = pageTitle('retentionHold.title')

export default function RetentionPage(): Promise<ReactNode> {
  return guardScreen('/admin/retention', <RetentionScreen />)
}
