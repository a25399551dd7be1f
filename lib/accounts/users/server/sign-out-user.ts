import { endSignInsOf } from '@/lib/accounts/sign-in/server/end-sign-in'
import { recheckRights, type SignedInActor } from '@/lib/accounts/sign-in/server/recheck-rights'
import { recordChange } from '@/lib/platform/audit/server/record-change'
import { write } from '@/lib/platform/db/write'
import { found } from '@/lib/platform/http/errors'

/** Signs a user out on all her devices, as after one was lost. The device that asks stays signed in. */
export async function signOutUser(userId: number, actor: SignedInActor): Promise<void> {
  await write(async (tx) => {
    await recheckRights(tx, actor.user, 'users:manage')
    const { username } = found(await tx.user.findUnique({ where: { id: userId } }))
    await endSignInsOf(tx, userId, actor.user.signIn.id)
    await recordChange(tx, actor, {
      entity: 'user',
      entityId: userId,
      label: username,
      action: 'updated',
      after: { isSignedOut: true },
    })
  })
}
