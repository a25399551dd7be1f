import type { ReactNode } from 'react'
import { CoursesScreen } from '@/components/admin/bookings/courses/courses-screen'
import { pageTitle } from '@/components/admin/kit/page-title'
import { requireUser } from '@/lib/accounts/sign-in/server/page-user'

export const generateMetadata = pageTitle('courses.title')

export default async function CoursesPage(): Promise<ReactNode> {
  await requireUser()
  return <CoursesScreen />
}
