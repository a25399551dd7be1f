import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { DataScreen } from '@/components/admin/clients/privacy/data-screen'
import { DeadEnd } from '@/components/admin/kit/dead-end'
import { pageTitle } from '@/components/admin/kit/page-title'
import { idParams } from '@/lib/platform/validation/fields'

export const generateMetadata = pageTitle('rights.data.title')

export default async function ClientDataPage({
  params,
}: PageProps<'/admin/clients/[id]/data'>): Promise<ReactNode> {
  const { data } = idParams.safeParse(await params)
  return guardScreen(
    '/admin/clients/[id]/data',
    data ? <DataScreen id={data.id} /> : <DeadEnd reason="notFound" />,
  )
}
