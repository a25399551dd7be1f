import type { ReactNode } from 'react'
import { DeadEnd } from '@/components/admin/kit/dead-end'
import type { ScreenPath } from '@/lib/accounts/sign-in/admin-pages'
import { admitToScreen } from '@/lib/accounts/sign-in/server/admit-to-screen'
import { requireUser } from '@/lib/accounts/sign-in/server/page-user'

/** Gives a page's content only to a user who may open it. It runs on the server, so nobody else receives it. */
export async function guardScreen(screen: ScreenPath, content: ReactNode): Promise<ReactNode> {
  return admitToScreen(await requireUser(), screen) ? content : <DeadEnd reason="noPermission" />
}
