/** What shows consultations or treatment notes. */
export const CHANGED_BY_CONSENT = ['diary', 'bookings', 'clients', 'consultations', 'changes']
