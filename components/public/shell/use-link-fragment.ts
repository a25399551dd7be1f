import { useEffect, useState } from 'react'

/** Reads the token and its dotted suffixes, without the full stop or bracket that a mail program may append. */
function fragmentIn(hash: string): string | undefined {
  return /^#(\d+(?:\.[\w-]+)+)/.exec(hash)?.[1]
}

/** The fragment of a guest's private link. It is undefined until the browser has read it, and null if there is none. */
export function useLinkFragment(): string | null | undefined {
  const [fragment, setFragment] = useState<string | null>()
  useEffect(() => {
    let known: string | null = null
    function readHash(): void {
      known = fragmentIn(location.hash) ?? known
      // Put the token back when the skip link has replaced it, or a reload would find none.
      if (known && !fragmentIn(location.hash)) history.replaceState(null, '', `#${known}`)
      setFragment(known)
    }
    readHash()
    // Watch the fragment, because the link in a newer mail may open in this same tab.
    addEventListener('hashchange', readHash)
    return () => removeEventListener('hashchange', readHash)
  }, [])
  return fragment
}
