'use client'

import { type ReactNode, useEffect } from 'react'
import { useHydrated } from '@/components/ui/use-hydrated'
import { IDLE_LOCK } from '@/lib/accounts/sign-in/idle-lock'
import { announceLock, returnAddress, watchLock } from '@/lib/accounts/sign-in/lock-hint'
import { safeRedirect } from '@/lib/accounts/sign-in/paths'
import { leaveIfShutOut } from '@/lib/api/admin-client'
import { request } from '@/lib/platform/http/client'
import { LockCover } from './lock-cover'

function goBack(): void {
  const from = new URLSearchParams(location.search).get('from')
  location.replace(from ? safeRedirect(from) : returnAddress())
}

function onUnlocked(): void {
  announceLock(null)
  goBack()
}

/** What an idle device shows when a page is loaded anew. */
export function LockedPage({ userName }: { userName: string | null }): ReactNode {
  useEffect(() => {
    announceLock(IDLE_LOCK)
    // Another tab may have unlocked or signed out while this page was loading, too early to be heard.
    request('GET /auth/me').then(onUnlocked, leaveIfShutOut)
    return watchLock((lock) => lock !== 'idle' && goBack())
  }, [])

  return <main>{useHydrated() && <LockCover userName={userName} onUnlocked={onUnlocked} />}</main>
}
