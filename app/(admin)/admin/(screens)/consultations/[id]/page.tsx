import type { ReactNode } from 'react'
import { RecordScreen } from '@/components/admin/clients/consent/record-screen'
import { DeadEnd } from '@/components/admin/kit/dead-end'
import { pageTitle } from '@/components/admin/kit/page-title'
import { requireUser } from '@/lib/accounts/sign-in/server/page-user'
import { idParams } from '@/lib/platform/validation/fields'

export const generateMetadata = pageTitle('signing.title')

export default async function ConsultationPage({
  params,
}: PageProps<'/admin/consultations/[id]'>): Promise<ReactNode> {
  await requireUser()
  const { data } = idParams.safeParse(await params)
  return data ? <RecordScreen id={data.id} /> : <DeadEnd reason="notFound" />
}
