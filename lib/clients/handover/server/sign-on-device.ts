import { lockSignIn } from '@/lib/accounts/sign-in/server/lock-sign-in'
import type { SignedInActor } from '@/lib/accounts/sign-in/server/recheck-rights'
import { checkFacts, storeConsultation } from '@/lib/clients/consent/server/record-consultation'
import { write } from '@/lib/platform/db/write'
import { AppError } from '@/lib/platform/http/errors'
import { type HandoverTask, type SignatureRequest, type SigningFacts, signingFacts } from '../schemas'
import { readHandover } from './read-handover'

/** Locks the device for a client to sign. The facts stay on the server, so that she can change none of them. */
export function handOverToSign(
  clientId: number,
  facts: SigningFacts,
  { user, now }: SignedInActor,
): Promise<string> {
  return write(async (tx) => {
    const { services } = await checkFacts(tx, clientId, facts, now)
    const task = { ...facts, kind: 'signing', services } satisfies HandoverTask
    return lockSignIn(tx, user, { holderId: clientId, task })
  })
}

/** Records the consultation that the device was handed over for, once. The device stays locked. */
export function signOnDevice({ lockId, ...signed }: SignatureRequest, actor: SignedInActor): Promise<void> {
  return write(async (tx) => {
    const { task, ...handover } = await readHandover(actor.user, tx)
    if (!task || handover.lockId !== lockId) throw new AppError('stale')
    if (task.kind === 'done') return
    await storeConsultation(
      tx,
      task.clientId,
      { ...signingFacts.parse(task), ...signed, method: 'signed' },
      actor,
    )
    const done = { kind: 'done', locale: task.locale } satisfies HandoverTask
    await tx.signIn.update({ where: { id: actor.user.signIn.id }, data: { task: done } })
  })
}
