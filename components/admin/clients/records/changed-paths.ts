import { CHANGED_BY_BOOKINGS } from '@/components/admin/bookings/desk/changed-paths'

/** A client's details and her membership reach into her bookings. */
export const CHANGED_BY_CLIENTS = [...CHANGED_BY_BOOKINGS, 'memberships', 'changes']
