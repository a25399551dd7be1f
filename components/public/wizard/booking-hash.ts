export const BOOKING_HASH = '#booking'

/** The query inside a fragment such as `#booking?service=slug`; null for another fragment. */
export function bookingQuery(hash: string): URLSearchParams | null {
  const [anchor, query] = hash.split('?')
  return anchor === BOOKING_HASH ? new URLSearchParams(query) : null
}

/** Several make one visit, in this order. */
export function serviceHash(...slugs: string[]): string {
  return `${BOOKING_HASH}?${slugs.map((slug) => `service=${encodeURIComponent(slug)}`).join('&')}`
}

/** Without a category, it asks for the list of all treatments. */
export function pickerHash(category = ''): string {
  return `${BOOKING_HASH}?category=${encodeURIComponent(category)}`
}
