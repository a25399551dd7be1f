/** What shows bookings, or counts them, and so loads again when one is made or changed. */
export const CHANGED_BY_BOOKINGS = [
  'mail',
  'diary',
  'bookings',
  'clients',
  'courses',
  'blocked-slots',
  'waiting-list',
  'affected-bookings',
  'dashboard-summary',
]
