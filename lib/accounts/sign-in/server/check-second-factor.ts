import { read } from '@/lib/platform/db/read'
import type { Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { AppError, fieldError } from '@/lib/platform/http/errors'
import { refundUse, spendUse } from '@/lib/platform/http/server/throttle'
import { phrase } from '@/lib/platform/i18n/phrase'
import { HOUR_MS } from '@/lib/platform/time/dates'
import { logProof } from './log-proof'
import { hashRecoveryCode, stepOfCode } from './sign-in-codes'

export const SWITCHED_ON = { lastStep: { not: null } }

async function consumeCode(tx: Transaction, userId: number, code: string, now: Date): Promise<boolean> {
  const factor = await tx.secondFactor.findUnique({ where: { userId } })
  if (!factor) return false
  const step = stepOfCode(factor.secret, code, now)
  const isFresh = step !== null && step > (factor.lastStep ?? 0)
  const hashes = factor.recoveryHashes as string[]
  const unused = hashes.filter((hash) => hash !== hashRecoveryCode(code))
  if (!isFresh && unused.length === hashes.length) return false
  await tx.secondFactor.update({
    where: { userId },
    data: isFresh ? { lastStep: step } : { recoveryHashes: unused },
  })
  return true
}

/** Requires a code from a user who has codes on. Call it once her password or password link has been accepted. */
export async function checkSecondFactor(
  userId: number,
  code: string | null | undefined,
  now: Date,
): Promise<void> {
  if (!(await read.secondFactor.count({ where: { userId, ...SWITCHED_ON } }))) return
  if (!code) throw new AppError('code_required')
  // Wrong codes are limited per account. Strangers never get this far, so they cannot use the tries up.
  const limits = [{ subject: `sign-in code ${userId}`, max: 10, windowMs: HOUR_MS }]
  const isRight = await write(
    async (tx) => {
      await spendUse(tx, limits, now)
      if (!(await consumeCode(tx, userId, code, now))) return false
      await refundUse(tx, limits)
      return true
    },
    { partial: true },
  )
  logProof('code', userId, isRight)
  if (!isRight) throw fieldError('code', phrase('codes.wrong'), 'code_required')
}
