export const BOOKING_STATUSES = ['pending', 'confirmed', 'completed', 'cancelled'] as const
export type BookingStatus = (typeof BOOKING_STATUSES)[number]

export const MAX_EXTRA_SERVICES = 5
export const MAX_AVAILABILITY_DAYS = 62
