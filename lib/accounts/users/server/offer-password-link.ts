import type { PasswordLink } from '@/lib/accounts/sign-in/schemas'
import { removeSecondFactor } from '@/lib/accounts/sign-in/server/own-second-factor'
import { issuePasswordLink } from '@/lib/accounts/sign-in/server/password-links'
import { recheckRights, type SignedInActor } from '@/lib/accounts/sign-in/server/recheck-rights'
import { write } from '@/lib/platform/db/write'
import { AppError, found } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import type { PasswordLinkRequest } from '../schemas'

export async function offerPasswordLink(
  request: PasswordLinkRequest,
  actor: SignedInActor,
): Promise<PasswordLink> {
  const { userId } = request
  // Refuse a link for the admin's own account, or she could change her password without `currentPassword`.
  if (userId === actor.user.id) throw new AppError('conflict', { message: phrase('users.errors.ownLink') })
  return write(async (tx) => {
    await recheckRights(tx, actor.user, 'users:manage')
    const user = found(await tx.user.findUnique({ where: { id: userId } }))
    if (request.removeSecondFactor) await removeSecondFactor(tx, user, actor)
    return issuePasswordLink(tx, user, actor)
  })
}
