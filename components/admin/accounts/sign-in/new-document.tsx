'use client'

import { type ReactNode, useEffect } from 'react'
import { LoadingState } from '@/components/ui/states'

let hasShownScreens = false

export function noteScreensShown(): void {
  hasShownScreens = true
}

/**
 * Loads the page anew if it was reached from a screen. Next's router remembers that a screen redirected to the
 * login, and would lead there again after signing in. Not even `router.refresh()` makes it forget.
 */
export function InNewDocument({ children }: { children: ReactNode }): ReactNode {
  useEffect(() => {
    if (hasShownScreens) location.reload()
  }, [])
  return hasShownScreens ? <LoadingState /> : children
}
