import { useEffect, useEffectEvent } from 'react'

const RECHECK_MS = 30_000

/** Calls `reload` when the guest returns to the tab or the network, and now and then while she looks at it. */
export function useRecheck(reload: () => void): void {
  const recheck = useEffectEvent(() => document.hidden || reload())
  useEffect(() => {
    const listening = new AbortController()
    const timer = setInterval(() => recheck(), RECHECK_MS)
    for (const type of ['visibilitychange', 'online'])
      addEventListener(type, () => recheck(), { signal: listening.signal })
    return () => {
      clearInterval(timer)
      listening.abort()
    }
  }, [])
}
