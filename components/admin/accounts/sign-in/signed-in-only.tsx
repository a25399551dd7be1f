'use client'

import { useRouter } from 'next/navigation'
import { type ReactNode, useEffect } from 'react'
import { IdleLock } from '@/components/admin/accounts/idle-lock/idle-lock'
import { LoadingState } from '@/components/ui/states'
import { rememberReturnAddress } from '@/lib/accounts/sign-in/lock-hint'
import { HANDOVER_PATH, LOGIN_PATH, loginPath } from '@/lib/accounts/sign-in/paths'
import { useAuth } from './auth-provider'
import { noteScreensShown } from './new-document'

/** Covers even a toast, and loads the locked page as a new document, which drops all that this one has in memory. */
function LeaveForLock(): ReactNode {
  useEffect(() => {
    const leave = (): void => location.replace(HANDOVER_PATH)
    rememberReturnAddress()
    leave()
    // Going back can restore this document, which must then leave again.
    addEventListener('pageshow', leave)
    return () => removeEventListener('pageshow', leave)
  }, [])
  return (
    <main className="fixed inset-0 z-[calc(infinity)] grid place-items-center bg-ivory">
      <LoadingState />
    </main>
  )
}

export function SignedInOnly({ children }: { children: ReactNode }): ReactNode {
  const { status } = useAuth()
  const router = useRouter()

  useEffect(noteScreensShown, [])

  useEffect(() => {
    if (status === 'anonymous') router.replace(loginPath(location.pathname + location.search))
    if (status === 'signed-out') router.replace(LOGIN_PATH)
  }, [status, router])

  if (status === 'signed-in')
    return (
      <>
        {children}
        <IdleLock />
      </>
    )
  if (status === 'locked') return <LeaveForLock />
  return <main className="grid min-h-dvh place-items-center">{status === 'loading' && <LoadingState />}</main>
}
