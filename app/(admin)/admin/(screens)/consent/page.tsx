import type { ReactNode } from 'react'
import { AdminOnly } from '@/components/admin/accounts/sign-in/admin-only'
import { FormScreen } from '@/components/admin/clients/consent/form-screen'
import { pageTitle } from '@/components/admin/kit/page-title'

export const generateMetadata = pageTitle('consent.form.title')

export default function ConsentPage(): ReactNode {
  return (
    <AdminOnly>
      <FormScreen />
    </AdminOnly>
  )
}
