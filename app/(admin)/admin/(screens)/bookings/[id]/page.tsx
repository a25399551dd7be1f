import type { ReactNode } from 'react'
import { BookingScreen } from '@/components/admin/bookings/booking-screen'
import { DeadEnd } from '@/components/admin/kit/dead-end'
import { pageTitle } from '@/components/admin/kit/page-title'
import { requireUser } from '@/lib/auth/server/page-user'
import { idParams } from '@/lib/validation/fields'

export const generateMetadata = pageTitle('bookings.details')

export default async function BookingPage({ params }: PageProps<'/admin/bookings/[id]'>): Promise<ReactNode> {
  await requireUser()
  const { data } = idParams.safeParse(await params)
  return data ? <BookingScreen id={data.id} /> : <DeadEnd reason="notFound" />
}
