import { useRouter } from 'next/navigation'
import { type ReactNode, useEffect, useState } from 'react'
import { DiscardDialog } from './discard-dialog'
import { useLeaveWarning } from './use-leave-warning'

/** Marks a step back that she has agreed to, so that no guard on the screen asks again. */
const DISCARDED = 'discarded'

/** The back-office screen that a click would open in this tab, or null if it opens none. */
function screenOpenedBy({ target, ctrlKey, metaKey, shiftKey, altKey }: MouseEvent): string | null {
  const link = target instanceof Element ? target.closest('a') : null
  if (!link?.getAttribute('href')?.startsWith('/admin') || link.pathname === location.pathname) return null
  return link.target || ctrlKey || metaKey || shiftKey || altKey ? null : link.pathname + link.search
}

/** Asks before a screen's unsaved form is left: by a link, by Back, or by closing the tab. */
export function LeaveGuard({ hasUnsaved }: { hasUnsaved: boolean }): ReactNode {
  const router = useRouter()
  const [held, hold] = useState<{ leave(): void } | null>(null)
  useLeaveWarning(hasUnsaved)

  useEffect(() => {
    if (!hasUnsaved) return
    function holdLink(event: MouseEvent): void {
      const path = screenOpenedBy(event)
      // A screen may have several guards, and only the first asks.
      if (!path || event.defaultPrevented) return
      event.preventDefault()
      hold({ leave: () => router.push(path) })
    }
    function holdBack(event: NavigateEvent): void {
      const { key, url, sameDocument } = event.destination
      if (event.navigationType !== 'traverse' || !event.cancelable || !sameDocument) return
      if (event.defaultPrevented || event.info === DISCARDED || new URL(url).pathname === location.pathname)
        return
      event.preventDefault()
      hold({
        leave() {
          navigation.traverseTo(key, { info: DISCARDED })
        },
      })
    }
    const listening = new AbortController()
    document.addEventListener('click', holdLink, { capture: true, signal: listening.signal })
    // Going back can be stopped only with the Navigation API, which older browsers lack.
    if ('navigation' in window)
      navigation.addEventListener('navigate', holdBack, { signal: listening.signal })
    return () => listening.abort()
  }, [hasUnsaved, router])

  function discard(): void {
    held?.leave()
    hold(null)
  }

  return <DiscardDialog open={held !== null} onKeep={() => hold(null)} onDiscard={discard} />
}
