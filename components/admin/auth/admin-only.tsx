import type { ReactNode } from 'react'
import { requireUser } from '@/lib/auth/server/page-user'
import { DeadEnd } from '../kit/dead-end'

/** Stands in for `requireUser()` on a page. It runs on the server, so staff never receive what is inside. */
export async function AdminOnly({ children }: { children: ReactNode }): Promise<ReactNode> {
  return (await requireUser()).isAdmin ? children : <DeadEnd reason="noPermission" />
}
