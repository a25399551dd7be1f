/** The queries that a new or removed block outdates. */
export const CHANGED_BY_BLOCKS = ['blocked-slots', 'affected-bookings', 'dashboard-summary']
