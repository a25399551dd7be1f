'use client'

import { useRouter } from 'next/navigation'
import { type ReactNode, useEffect } from 'react'
import { LoadingState } from '@/components/ui/states'
import { LOGIN_PATH, loginPath } from '@/lib/accounts/sign-in/paths'
import { useAuth } from './auth-provider'

export function SignedInOnly({ children }: { children: ReactNode }): ReactNode {
  const { status } = useAuth()
  const router = useRouter()

  useEffect(() => {
    if (status === 'anonymous') router.replace(loginPath(location.pathname + location.search))
    if (status === 'signed-out') router.replace(LOGIN_PATH)
  }, [status, router])

  if (status === 'signed-in') return children
  return <main className="grid min-h-dvh place-items-center">{status === 'loading' && <LoadingState />}</main>
}
