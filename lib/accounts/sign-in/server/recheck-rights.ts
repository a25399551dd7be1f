import type { Transaction } from '@/lib/platform/db/types'
import { AppError } from '@/lib/platform/http/errors'
import type { SignedInUser } from '../schemas'

export interface SignedInActor {
  user: SignedInUser
  now: Date
}

/** The route checked before the lock. Since then she may have been demoted, deleted or signed out. */
export async function recheckRights(
  tx: Transaction,
  user: SignedInUser,
  access: 'staff' | 'admin',
): Promise<void> {
  const signIn = await tx.signIn.findUnique({
    where: { id: user.signIn.id },
    select: { user: { select: { isAdmin: true } } },
  })
  if (!signIn) throw new AppError('unauthenticated')
  if (access === 'admin' && !signIn.user.isAdmin) throw new AppError('forbidden')
}
