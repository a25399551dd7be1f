import type { ReactNode } from 'react'
import { BookingsScreen } from '@/components/admin/bookings/core/bookings-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { requireUser } from '@/lib/accounts/sign-in/server/page-user'

export const generateMetadata = pageTitle('bookings.title')

export default async function BookingsPage(): Promise<ReactNode> {
  await requireUser()
  return <BookingsScreen />
}
