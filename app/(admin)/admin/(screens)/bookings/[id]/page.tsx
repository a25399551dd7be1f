import type { ReactNode } from 'react'
import { BookingScreen } from '@/components/admin/bookings/core/booking-screen'
import { DeadEnd } from '@/components/admin/kit/dead-end'
import { pageTitle } from '@/components/admin/kit/page-title'
import { requireUser } from '@/lib/accounts/sign-in/server/page-user'
import { idParams } from '@/lib/platform/validation/fields'

export const generateMetadata = pageTitle('bookings.details')

export default async function BookingPage({ params }: PageProps<'/admin/bookings/[id]'>): Promise<ReactNode> {
  await requireUser()
  const { data } = idParams.safeParse(await params)
  return data ? <BookingScreen id={data.id} /> : <DeadEnd reason="notFound" />
}
