import type { ReactNode } from 'react'
import { guardScreen } from '@/components/admin/accounts/sign-in/guard-screen'
import { CoursesScreen } from '@/components/admin/bookings/courses/courses-screen'
import { pageTitle } from '@/components/admin/kit/page-title'

export const generateMetadata = pageTitle('courses.title')

export default function CoursesPage(): Promise<ReactNode> {
  return guardScreen('/admin/courses', <CoursesScreen />)
}
