type ValueKind = 'price' | 'cents' | 'minutes' | 'phone' | 'picture' | 'listed' | { wordsIn: string }

/** By field, for values whose shape does not say how to show them. `wordsIn` names the messages of a choice. */
export const VALUE_KINDS: Record<string, ValueKind | undefined> = {
  status: { wordsIn: 'bookings.statuses' },
  cancelReason: { wordsIn: 'bookings.reasons' },
  locale: { wordsIn: 'admin.languages' },
  tier: { wordsIn: 'memberships.tiers' },
  exported: { wordsIn: 'exports.kinds' },
  fileFormat: { wordsIn: 'exports.formats' },
  price: 'price',
  priceCents: 'cents',
  duration: 'minutes',
  cleanupMinutes: 'minutes',
  gridMinutes: 'minutes',
  noticeMinutes: 'minutes',
  cutoffMinutes: 'minutes',
  reminderMinutes: 'minutes',
  phone: 'phone',
  whatsapp: 'phone',
  imageUrl: 'picture',
  imageLarge: 'picture',
  heroImageUrl: 'picture',
  aboutImageUrl: 'picture',
  timeZone: 'listed',
  currency: 'listed',
  phoneRegion: 'listed',
  holidayRegion: 'listed',
}
