import { useEffect, useState } from 'react'
import { tokenIn } from '@/lib/manage/client'

/** The link's token: undefined until the browser has read it, null if there is none. */
export function useToken(): string | null | undefined {
  const [token, setToken] = useState<string | null>()
  useEffect(() => {
    let known: string | null = null
    function readHash(): void {
      known = tokenIn(location.hash) ?? known
      // The skip link replaces the fragment, and a reload would then find no token.
      if (known && !tokenIn(location.hash)) history.replaceState(null, '', `#${known}`)
      setToken(known)
    }
    readHash()
    addEventListener('hashchange', readHash)
    return () => removeEventListener('hashchange', readHash)
  }, [])
  return token
}
