import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { BookingScreen } from '@/components/admin/bookings/core/booking-screen'
import { DeadEnd } from '@/components/admin/kit/dead-end'
import { pageTitle } from '@/components/admin/kit/page-title'
import { idParams } from '@/lib/platform/validation/fields'

export const generateMetadata = pageTitle('bookings.details')

export default async function BookingPage({ params }: PageProps<'/admin/bookings/[id]'>): Promise<ReactNode> {
  const { data } = idParams.safeParse(await params)
  return guardScreen(
    '/admin/bookings/[id]',
    data ? <BookingScreen id={data.id} /> : <DeadEnd reason="notFound" />,
  )
}
