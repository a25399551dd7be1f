import type { ReactNode } from 'react'
import { DeadEnd } from '@/components/admin/kit/dead-end'
import { requireUser } from '@/lib/accounts/sign-in/server/page-user'

/** Stands in for `requireUser()` on a page. It runs on the server, so staff never receive what is inside. */
export async function AdminOnly({ children }: { children: ReactNode }): Promise<ReactNode> {
  return (await requireUser()).isAdmin ? children : <DeadEnd reason="noPermission" />
}
