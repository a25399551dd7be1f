/** Everything that a call, a screen or a button can require, and what each permission opens. */
export const PERMISSIONS = {
  'profile:manage': "The user's own profile, authenticator codes and sign-ins",
  'dashboard:read': 'The dashboard, without money',
  'bookings:read': 'Bookings, their history, the diary and free times',
  'bookings:write': 'Entering and changing bookings',
  'courses:read': 'Courses',
  'courses:write': 'Selling, planning and changing courses',
  'waiting-list:read': 'The waiting list',
  'waiting-list:write': 'Adding and removing waiting entries',
  'clients:read': "Clients' records",
  'clients:write': 'Adding, changing and merging clients',
  'contacts:read': 'WhatsApp messages, reminders and likely duplicates, which consist of contact details',
  'health-records:read': 'Consultations, consent and treatment notes',
  'health-records:write': 'Recording consultations, consent and treatment notes',
  'consent-form:write': 'Changing the consent form',
  'memberships:read': 'The list of memberships',
  'memberships:write': 'Granting and revoking memberships',
  'privacy:manage': "A client's whole data, its erasure, and restricted records",
  'inbox:read': 'Messages from the contact form',
  'inbox:write': 'Marking and deleting those messages',
  'outbox:read': 'The outbox',
  'outbox:write': 'Retrying and discarding mail',
  'catalog:read': 'Services and categories',
  'catalog:write': 'Changing services, prices and categories',
  'images:write': 'Uploading pictures',
  'team:read': 'Therapists and equipment',
  'team:write': 'Changing therapists, shifts and equipment',
  'calendar-feeds:manage': "Therapists' calendar feeds",
  'hours:read': 'Blocks, holidays and special hours',
  'hours:write': 'Changing holidays and special hours',
  'blocks:write': 'Adding and removing blocks',
  'reports:read': "Reports, and the dashboard's money",
  'changes:read': 'The whole change log',
  'data:export': 'Exports',
  'data:import': 'Imports',
  'backups:read': 'Backups, which hold everything',
  'settings:read': 'The settings',
  'settings:write': 'Changing the settings, the launch checklist and test mails',
  'users:manage': "Other users' accounts, and every role",
}
export type Permission = keyof typeof PERMISSIONS

export const ROLES = ['staff', 'admin'] as const
export type Role = (typeof ROLES)[number]

/** The one table of who may do what. */
const ROLE_PERMISSIONS: Record<Role, Permission[]> = {
  staff: [
    'profile:manage',
    'dashboard:read',
    'bookings:read',
    'bookings:write',
    'courses:read',
    'courses:write',
    'waiting-list:read',
    'waiting-list:write',
    'clients:read',
    'clients:write',
    'contacts:read',
    'health-records:read',
    'health-records:write',
    'inbox:read',
    'inbox:write',
    'outbox:read',
    'outbox:write',
    'catalog:read',
    'team:read',
    'hours:read',
    'blocks:write',
  ],
  admin: Object.keys(PERMISSIONS) as Permission[],
}

/** The part of a user that decides her role. */
export interface RoleHolder {
  isAdmin: boolean
}

export function roleOf({ isAdmin }: RoleHolder): Role {
  return isAdmin ? 'admin' : 'staff'
}

export function can(user: RoleHolder, permission: Permission): boolean {
  return ROLE_PERMISSIONS[roleOf(user)].includes(permission)
}

export function rolesWith(permission: Permission): Role[] {
  return ROLES.filter((role) => ROLE_PERMISSIONS[role].includes(permission))
}
