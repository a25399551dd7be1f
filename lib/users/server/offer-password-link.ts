import { AppError, found } from '@/lib/api/errors'
import type { PasswordLink } from '@/lib/auth/schemas'
import { issuePasswordLink } from '@/lib/auth/server/password-links'
import { recheckRights, type SignedInActor } from '@/lib/auth/server/recheck-rights'
import { write } from '@/lib/db/write'
import { phrase } from '@/lib/i18n/phrase'

export async function offerPasswordLink(userId: number, actor: SignedInActor): Promise<PasswordLink> {
  // A link of her own would be a way round `currentPassword`.
  if (userId === actor.user.id) throw new AppError('conflict', { message: phrase('users.errors.ownLink') })
  return write(async (tx) => {
    await recheckRights(tx, actor.user, 'admin')
    return issuePasswordLink(tx, found(await tx.user.findUnique({ where: { id: userId } })), actor)
  })
}
