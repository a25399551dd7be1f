import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { BookingsScreen } from '@/components/admin/bookings/core/bookings-screen'
import { pageTitle } from '@/components/admin/kit/page-title'

export const generateMetadata = pageTitle('bookings.title')

export default function BookingsPage(): Promise<ReactNode> {
  return guardScreen('/admin/bookings', <BookingsScreen />)
}
