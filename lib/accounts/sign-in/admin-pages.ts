import { mayEnter, type Permission, type RoleHolder } from '@/lib/accounts/permissions'
import { matchesPage } from '@/lib/platform/http/matches-page'

/** The permission that opens each screen, and shows it in the menu. */
const SCREENS = {
  '/admin/availability': 'hours:read',
  '/admin/bookings': 'bookings:read',
  '/admin/bookings/[id]': 'bookings:read',
  '/admin/categories': 'catalog:read',
  '/admin/changes': 'changes:read',
  '/admin/clients': 'clients:read',
  '/admin/clients/[id]': 'clients:read',
  '/admin/clients/[id]/data': 'privacy:manage',
  '/admin/clients/recall': 'contacts:read',
  '/admin/consent': 'consent-form:write',
  '/admin/consent/questionnaire': 'consent-form:write',
  '/admin/consent/restricted': 'privacy:manage',
  '/admin/consultations/[id]': 'health-records:read',
  '/admin/courses': 'courses:read',
  '/admin/dashboard': 'bookings:read',
  '/admin/data': 'backups:read',
  '/admin/devices': 'devices:read',
  '/admin/devices/[id]': 'devices:read',
  '/admin/diary': 'bookings:read',
  '/admin/import': 'data:import',
  '/admin/inbox': 'inbox:read',
  '/admin/inspection': 'inspection:read',
  '/admin/links': 'website:write',
  '/admin/mail': 'outbox:read',
  '/admin/memberships': 'memberships:read',
  '/admin/price-list': 'catalog:read',
  '/admin/profile': 'profile:manage',
  '/admin/programs': 'programs:manage',
  '/admin/reports': 'reports:read',
  '/admin/retention': 'privacy:manage',
  '/admin/services': 'catalog:read',
  '/admin/settings': 'settings:write',
  '/admin/team': 'team:read',
  '/admin/tomorrow': 'contacts:read',
  '/admin/users': 'users:manage',
  '/admin/website': 'website:write',
  '/admin/welcome': 'settings:write',
  '/admin/welcome/[step]': 'settings:write',
  '/admin/wording': 'settings:write',
} satisfies Record<string, Permission>
export type ScreenPath = keyof typeof SCREENS

/** The screens that are open to therapists, since they offer no call that is closed to them. */
const SCOPED_SCREENS: ScreenPath[] = [
  '/admin/bookings',
  '/admin/bookings/[id]',
  '/admin/clients',
  '/admin/clients/[id]',
  '/admin/consultations/[id]',
  '/admin/dashboard',
  '/admin/diary',
]

const ADMIN_PATHS = [
  ...Object.keys(SCREENS),
  '/admin/handover',
  '/admin/login',
  '/admin/reset-password',
  '/admin/setup',
]

export function canOpen(user: RoleHolder, screen: ScreenPath): boolean {
  return mayEnter(user, SCREENS[screen], SCOPED_SCREENS.includes(screen))
}

/** Whether a page of the back-office answers this path. The middleware gives every other the status 404. */
export function hasAdminPage(path: string): boolean {
  return matchesPage(ADMIN_PATHS, path)
}
