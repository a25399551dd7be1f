import type { ReactNode } from 'react'
import { ClientScreen } from '@/components/admin/clients/records/client-screen'
import { DeadEnd } from '@/components/admin/kit/dead-end'
import { pageTitle } from '@/components/admin/kit/page-title'
import { requireUser } from '@/lib/accounts/sign-in/server/page-user'
import { idParams } from '@/lib/platform/validation/fields'

export const generateMetadata = pageTitle('clients.record')

export default async function ClientPage({ params }: PageProps<'/admin/clients/[id]'>): Promise<ReactNode> {
  await requireUser()
  const { data } = idParams.safeParse(await params)
  return data ? <ClientScreen id={data.id} /> : <DeadEnd reason="notFound" />
}
