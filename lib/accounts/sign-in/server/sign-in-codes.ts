import { randomInt } from 'node:crypto'
import { TOTP } from 'otpauth'
import { hashToken } from '@/lib/platform/runtime/tokens'
import { latinDigits } from '@/lib/platform/text/clean'

/** Without the look-alikes 0, 1, i, l and o. */
const ALPHABET = '23456789abcdefghjkmnpqrstuvwxyz'
const RECOVERY_CODES = 10
/** Six groups hold 119 bits, so a fast hash protects them. */
const GROUPS = 6

function bare(code: string): string {
  return latinDigits(code).replace(/[\s-]/g, '').toLowerCase()
}

/** The half-minute that an app's code belongs to. A phone's clock may be one of them off. */
export function stepOfCode(secret: string, code: string, now: Date): number | null {
  const token = bare(code)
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
  return hashToken(bare(code))
}
