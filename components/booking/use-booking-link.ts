import { useEffect, useEffectEvent } from 'react'
import { BOOKING_HASH, bookingQuery } from '@/lib/booking/booking-hash'

/** Follows `#booking?…` on load and on each change, then resets it so that the same link works again. */
export function useBookingLink(follow: (query: URLSearchParams) => void): void {
  const followNow = useEffectEvent(follow)
  useEffect(() => {
    function readHash(): void {
      const query = bookingQuery(location.hash)
      if (!query || location.hash === BOOKING_HASH) return
      history.replaceState(null, '', BOOKING_HASH)
      followNow(query)
    }
    readHash()
    addEventListener('hashchange', readHash)
    return () => removeEventListener('hashchange', readHash)
  }, [])
}
