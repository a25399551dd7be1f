import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { FormScreen } from '@/components/admin/clients/consent/form-screen'
import { pageTitle } from '@/components/admin/kit/page-title'

export const generateMetadata = pageTitle('consent.form.title')

export default function ConsentPage(): Promise<ReactNode> {
  return guardScreen('/admin/consent', <FormScreen />)
}
