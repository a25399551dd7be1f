import type { ReactNode } from 'react'
import { AdminOnly } from '@/components/admin/auth/admin-only'
import { FormScreen } from '@/components/admin/consent/form-screen'
import { pageTitle } from '@/components/admin/kit/page-title'

export const generateMetadata = pageTitle('consent.form.title')

export default function ConsentPage(): ReactNode {
  return (
    <AdminOnly>
      <FormScreen />
    </AdminOnly>
  )
}
