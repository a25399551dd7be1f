/** Ids in a new salon. */
export const LASER_60 = 1
export const LASER_30 = 2
export const FACIAL_60 = 5
export const BRIDAL_180 = 12

/** The day after NOW, a Tuesday. */
export const TOMORROW = '2027-03-02'

/** The request of sample guest number `n`: a 60-minute facial tomorrow at 14:00, unless changed. */
export function guestRequest(n = 1, changes = {}) {
  return {
    name: `Sample Guest ${n}`,
    email: `guest${n}@example.org`,
    phone: `0171 392${String(n).padStart(4, '0')}`,
    service: FACIAL_60,
    date: TOMORROW,
    time: '14:00',
    ...changes,
  }
}
