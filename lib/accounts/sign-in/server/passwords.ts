import { hash, verify } from '@node-rs/argon2'
import { fieldError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { shared } from '@/lib/platform/runtime/shared'
import { randomToken } from '@/lib/platform/runtime/tokens'
import { isCommonPassword } from './is-common-password'

/** The library's algorithm is Argon2id; the costs are OWASP's minimum for it. */
const COSTS = { memoryCost: 19_456, timeCost: 2, parallelism: 1 }

/** Phones and desktops compose accented letters differently. */
function normalize(password: string): string {
  return password.normalize('NFKC')
}

/** Slow by design, so call it before `write`. Refuses the most common passwords. */
export async function hashNewPassword(password: string): Promise<string> {
  if (await isCommonPassword(normalize(password)))
    throw fieldError('password', phrase('validation.passwordCommon'))
  return hash(normalize(password), COSTS)
}

/** Takes as long without a hash, so the time does not tell whether an account exists. */
export async function verifyPassword(passwordHash: string | undefined, password: string): Promise<boolean> {
  const decoy = shared('auth.decoy', () => hash(randomToken(), COSTS))
  return verify(passwordHash ?? (await decoy), normalize(password))
}
