import type { NextRequest } from 'next/server'
import { hashChosenPassword } from '@/lib/accounts/sign-in/server/chosen-password'
import { confirmIdentity } from '@/lib/accounts/sign-in/server/confirm-identity'
import { hashNewPassword } from '@/lib/accounts/sign-in/server/passwords'
import { recheckRights, type SignedInActor } from '@/lib/accounts/sign-in/server/recheck-rights'
import { revokeAccess } from '@/lib/accounts/sign-in/server/replace-password'
import { type NewSignIn, startSignIn } from '@/lib/accounts/sign-in/server/start-sign-in'
import { recordChange } from '@/lib/platform/audit/server/record-change'
import { write } from '@/lib/platform/db/write'
import { assertCurrent, found } from '@/lib/platform/http/errors'
import { prepareImage } from '@/lib/salon/images/server/prepare-image'
import { storeImage } from '@/lib/salon/images/server/store-image'
import type { User, UserUpdate } from '../schemas'
import { assertUsernameFree, prepareAdminRemoval } from './account-rules'
import { loggedAccount } from './logged-account'
import { presentUser } from './present-user'
import { storedRole } from './stored-role'

interface Outcome {
  user: User
  /** The sign-in that replaces the actor's own, if she changed her password. */
  signIn?: NewSignIn
}

/** Edits an account. The Users and Profile screens both use it, so that neither bypasses the other's rules. */
export async function updateUser(
  form: UserUpdate,
  actor: SignedInActor,
  request: NextRequest,
): Promise<Outcome> {
  const { userId, version, password, currentPassword, profileImage, removeImage, ...edits } = form
  const { role, therapistId, isAdmin, ...fields } = edits
  const isOwn = userId === actor.user.id
  if (isOwn && (password || fields.username !== actor.user.username))
    await confirmIdentity(actor, currentPassword)
  const passwordHash =
    password &&
    (await (isOwn ? hashChosenPassword(password, { ...actor.user, ...fields }) : hashNewPassword(password)))
  const picture = profileImage && (await prepareImage(profileImage, 'profileImage'))

  return write(async (tx) => {
    const isProfileEdit = isOwn && (role ?? therapistId ?? isAdmin) === undefined
    await recheckRights(tx, actor.user, isProfileEdit ? 'profile:manage' : 'users:manage')
    const before = found(await tx.user.findUnique({ where: { id: userId } }))
    assertCurrent(before, version)
    if (fields.username !== before.username) await assertUsernameFree(tx, fields.username)
    const rights = await storedRole(tx, { role, therapistId, isAdmin }, before)
    if (before.isAdmin && !rights.isAdmin) await prepareAdminRemoval(tx, before, actor)

    const keptImage = removeImage ? null : before.imageUrl
    const imageUrl = picture ? await storeImage(tx, picture, actor.now) : keptImage
    const after = await tx.user.update({
      where: { id: userId },
      data: { ...fields, ...rights, passwordHash, imageUrl, version: { increment: 1 } },
    })
    await recordChange(tx, actor, {
      entity: 'user',
      entityId: userId,
      label: after.username,
      action: 'updated',
      before: await loggedAccount(tx, before),
      after: await loggedAccount(tx, after),
      undisclosed: password ? ['password'] : [],
    })

    const user = presentUser(after)
    // A new username ends the user's password links, since one may have been mailed to the old address.
    if (after.username !== before.username) await tx.accountLink.deleteMany({ where: { userId } })
    if (password) await revokeAccess(tx, userId)
    if (!password || !isOwn) return { user }
    return { user, signIn: await startSignIn(tx, after, request, actor.now, actor.user.signIn.createdAt) }
  })
}
