import { redirect } from 'next/navigation'
import { requireUser } from '@/lib/auth/server/page-user'

export default async function DashboardPage(): Promise<never> {
  await requireUser()
  redirect('/admin/bookings')
}
