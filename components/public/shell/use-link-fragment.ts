import { useEffect, useState } from 'react'

/** A token and what is joined to it. Mail programs may add the sentence's full stop or bracket to a link. */
function fragmentIn(hash: string): string | undefined {
  return /^#(\d+(?:\.[\w-]+)+)/.exec(hash)?.[1]
}

/** What follows the # of a guest's private link: undefined until the browser has read it, null if nothing. */
export function useLinkFragment(): string | null | undefined {
  const [fragment, setFragment] = useState<string | null>()
  useEffect(() => {
    let known: string | null = null
    function readHash(): void {
      known = fragmentIn(location.hash) ?? known
      // The skip link replaces the fragment, and a reload would then find no token.
      if (known && !fragmentIn(location.hash)) history.replaceState(null, '', `#${known}`)
      setFragment(known)
    }
    readHash()
    // A newer mail's link may open in this same tab.
    addEventListener('hashchange', readHash)
    return () => removeEventListener('hashchange', readHash)
  }, [])
  return fragment
}
