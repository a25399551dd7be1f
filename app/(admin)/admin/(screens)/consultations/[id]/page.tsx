import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { RecordScreen } from '@/components/admin/clients/consent/record-screen'
import { DeadEnd } from '@/components/admin/kit/dead-end'
import { pageTitle } from '@/components/admin/kit/page-title'
import { idParams } from '@/lib/platform/validation/fields'

export const generateMetadata = pageTitle('signing.title')

export default async function ConsultationPage({
  params,
}: PageProps<'/admin/consultations/[id]'>): Promise<ReactNode> {
  const { data } = idParams.safeParse(await params)
  return guardScreen(
    '/admin/consultations/[id]',
    data ? <RecordScreen id={data.id} /> : <DeadEnd reason="notFound" />,
  )
}
