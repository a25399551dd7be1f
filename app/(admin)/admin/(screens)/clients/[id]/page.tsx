import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { ClientScreen } from '@/components/admin/clients/records/client-screen'
import { DeadEnd } from '@/components/admin/kit/dead-end'
import { pageTitle } from '@/components/admin/kit/page-title'
import { idParams } from '@/lib/platform/validation/fields'

export const generateMetadata = pageTitle('clients.record')

export default async function ClientPage({ params }: PageProps<'/admin/clients/[id]'>): Promise<ReactNode> {
  const { data } = idParams.safeParse(await params)
  return guardScreen(
    '/admin/clients/[id]',
    data ? <ClientScreen id={data.id} /> : <DeadEnd reason="notFound" />,
  )
}
