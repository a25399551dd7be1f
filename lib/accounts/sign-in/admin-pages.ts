import { matchesPage } from '@/lib/platform/http/matches-page'

/** Every page under app/(admin)/admin. */
const ADMIN_PATHS = [
  '/admin/availability',
  '/admin/bookings',
  '/admin/bookings/[id]',
  '/admin/categories',
  '/admin/changes',
  '/admin/clients',
  '/admin/clients/[id]',
  '/admin/clients/[id]/data',
  '/admin/consent',
  '/admin/consent/restricted',
  '/admin/consultations/[id]',
  '/admin/courses',
  '/admin/dashboard',
  '/admin/data',
  '/admin/diary',
  '/admin/import',
  '/admin/inbox',
  '/admin/login',
  '/admin/mail',
  '/admin/memberships',
  '/admin/profile',
  '/admin/reports',
  '/admin/reset-password',
  '/admin/services',
  '/admin/settings',
  '/admin/setup',
  '/admin/team',
  '/admin/tomorrow',
  '/admin/users',
]

/** Whether a page of the back-office answers this path. The middleware gives every other the status 404. */
export function hasAdminPage(path: string): boolean {
  return matchesPage(ADMIN_PATHS, path)
}
