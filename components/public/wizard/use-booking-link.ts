import { useEffect, useEffectEvent } from 'react'
import { BOOKING_HASH, bookingQuery } from './booking-hash'

/** Follows `#booking?…` on load and on each change, then resets it so that the same link works again. */
export function useBookingLink(follow: (query: URLSearchParams) => void): void {
  const followNow = useEffectEvent(follow)
  useEffect(() => {
    function readHash(event?: HashChangeEvent): void {
      // The router repeats the last reset when it next renders, which may be between a link and its event.
      const { hash } = event ? new URL(event.newURL) : location
      const query = bookingQuery(hash)
      if (!query || hash === BOOKING_HASH) return
      history.replaceState(null, '', BOOKING_HASH)
      followNow(query)
    }
    readHash()
    addEventListener('hashchange', readHash)
    return () => removeEventListener('hashchange', readHash)
  }, [])
}
