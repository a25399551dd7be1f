import { randomInt } from 'node:crypto'
import { TOTP } from 'otpauth'
import { hashToken } from '@/lib/platform/runtime/tokens'
import { latinDigits } from '@/lib/platform/text/clean'

/** The characters of a recovery code, without the look-alikes 0, 1, i, l and o. */
const ALPHABET = '23456789abcdefghjkmnpqrstuvwxyz'
const RECOVERY_CODES = 10
/** A recovery code's six groups hold 119 bits, too many to guess, so a fast hash is enough to store it. */
const GROUPS = 6

function normalizeCode(code: string): string {
  return latinDigits(code).replace(/[\s-]/g, '').toLowerCase()
}

/** The 30-second step in which an app's code is valid, or null if it is wrong. A phone may be one step off. */
export function stepOfCode(secret: string, code: string, now: Date): number | null {
  const token = normalizeCode(code)
  if (!/^\d{6}$/.test(token)) return null
  const totp = new TOTP({ secret })
  const timestamp = now.getTime()
  const drift = totp.validate({ token, timestamp, window: 1 })
  return drift === null ? null : totp.counter({ timestamp }) + drift
}

export function newRecoveryCodes(): string[] {
  const group = (): string => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('')
  return Array.from({ length: RECOVERY_CODES }, () => Array.from({ length: GROUPS }, group).join('-'))
}

export function hashRecoveryCode(code: string): string {
  return hashToken(normalizeCode(code))
}
