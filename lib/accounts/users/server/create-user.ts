import { hashNewPassword } from '@/lib/accounts/sign-in/server/passwords'
import { recheckRights, type SignedInActor } from '@/lib/accounts/sign-in/server/recheck-rights'
import { recordChange } from '@/lib/platform/audit/server/record-change'
import { write } from '@/lib/platform/db/write'
import { prepareImage } from '@/lib/salon/images/server/prepare-image'
import { storeImage } from '@/lib/salon/images/server/store-image'
import { loggedFields } from '../logged-fields'
import type { User, UserCreation } from '../schemas'
import { assertUsernameFree } from './account-rules'
import { presentUser } from './present-user'

export async function createUser(form: UserCreation, actor: SignedInActor): Promise<User> {
  const { password, profileImage, ...fields } = form
  const passwordHash = await hashNewPassword(password)
  const picture = profileImage && (await prepareImage(profileImage, 'profileImage'))

  return write(async (tx) => {
    await recheckRights(tx, actor.user, 'users:manage')
    await assertUsernameFree(tx, fields.username)
    const imageUrl = picture && (await storeImage(tx, picture, actor.now))
    const user = await tx.user.create({ data: { ...fields, passwordHash, imageUrl, createdAt: actor.now } })
    await recordChange(tx, actor, {
      entity: 'user',
      entityId: user.id,
      label: user.username,
      action: 'created',
      after: loggedFields(user),
    })
    return presentUser(user)
  })
}
