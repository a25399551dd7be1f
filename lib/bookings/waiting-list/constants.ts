export const MAX_WAITING_DAYS = 31
export const MAX_ENTRIES_PER_CONTACT = 5
export const MAX_WAITING_ENTRIES = 500
