import { Secret, TOTP } from 'otpauth'
import { renderSVG } from 'uqr'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import { read } from '@/lib/platform/db/read'
import type { Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { AppError, fieldError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import type { CurrentUser } from '../schemas'
import type { Enrolment, RecoveryCodes, SecondFactorState } from '../second-factor-schemas'
import { SWITCHED_ON } from './check-second-factor'
import { confirmIdentity } from './confirm-identity'
import { endSignInsOf } from './end-sign-in'
import { recheckRights, type SignedInActor } from './recheck-rights'
import { hashRecoveryCode, newRecoveryCodes, stepOfCode } from './sign-in-codes'

type Account = Pick<CurrentUser, 'id' | 'username'>

function logCodesSwitched(
  tx: Transaction,
  actor: Actor,
  { id, username }: Account,
  isOn: boolean,
): Promise<void> {
  const change = { before: { secondFactor: !isOn }, after: { secondFactor: isOn } }
  return recordChange(tx, actor, {
    entity: 'user',
    entityId: id,
    label: username,
    action: 'updated',
    ...change,
  })
}

export async function readSecondFactor(userId: number): Promise<SecondFactorState> {
  const factor = await read.secondFactor.findFirst({ where: { userId, ...SWITCHED_ON } })
  return {
    isOn: factor !== null,
    recoveryCodesLeft: (factor?.recoveryHashes as string[] | undefined)?.length ?? 0,
  }
}

/** Makes the secret for a user's authenticator app. Codes stay off until she confirms one in `finishEnrolment`. */
export async function beginEnrolment(actor: SignedInActor, password: string | undefined): Promise<Enrolment> {
  await confirmIdentity(actor, password)
  const { id: userId, username } = actor.user
  const secret = new Secret().base32
  await write(async (tx) => {
    await recheckRights(tx, actor.user, 'profile:manage')
    if (await tx.secondFactor.count({ where: { userId, ...SWITCHED_ON } }))
      throw new AppError('conflict', { message: phrase('codes.alreadyOn') })
    await tx.secondFactor.upsert({
      where: { userId },
      create: { userId, secret, recoveryHashes: [] },
      update: { secret },
    })
  })
  // The otpauth address separates issuer and account with a colon, so the salon's name must hold none.
  const issuer = (await loadSalon()).settings.name.replaceAll(':', ' ')
  const uri = new TOTP({ issuer, label: username, secret }).toString()
  return { secret, uri, qrCode: `data:image/svg+xml;base64,${btoa(renderSVG(uri, { border: 4 }))}` }
}

/** Switches codes on once the user has entered her first, and ends her other sign-ins, which had no code. */
export function finishEnrolment(actor: SignedInActor, code: string): Promise<RecoveryCodes> {
  const { user, now } = actor
  return write(async (tx) => {
    await recheckRights(tx, user, 'profile:manage')
    const begun = await tx.secondFactor.findFirst({ where: { userId: user.id, lastStep: null } })
    if (!begun) throw new AppError('conflict', { message: phrase('codes.notBegun') })
    const lastStep = stepOfCode(begun.secret, code, now)
    if (lastStep === null) throw fieldError('code', phrase('codes.wrong'))

    const recoveryCodes = newRecoveryCodes()
    const data = { lastStep, recoveryHashes: recoveryCodes.map(hashRecoveryCode) }
    await tx.secondFactor.update({ where: { userId: user.id }, data })
    await endSignInsOf(tx, user.id, user.signIn.id)
    await logCodesSwitched(tx, actor, user, true)
    return { recoveryCodes }
  })
}

/** Switches codes off and ends the user's other sign-ins, since a lost phone may hold one. */
export async function removeSecondFactor(
  tx: Transaction,
  account: Account,
  actor: Actor,
  keptSignInId?: number,
): Promise<void> {
  const { count } = await tx.secondFactor.deleteMany({ where: { userId: account.id, ...SWITCHED_ON } })
  if (count === 0) return
  await endSignInsOf(tx, account.id, keptSignInId)
  await logCodesSwitched(tx, actor, account, false)
}

export async function switchOffOwnCodes(actor: SignedInActor, password: string | undefined): Promise<void> {
  await confirmIdentity(actor, password)
  await write(async (tx) => {
    await recheckRights(tx, actor.user, 'profile:manage')
    await removeSecondFactor(tx, actor.user, actor, actor.user.signIn.id)
  })
}
