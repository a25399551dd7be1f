import { hash, verify } from '@node-rs/argon2'
import { fieldError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { shared } from '@/lib/platform/runtime/shared'
import { randomToken } from '@/lib/platform/runtime/tokens'
import { isCommonPassword } from './is-common-password'

/** The library's algorithm is Argon2id; the costs are OWASP's minimum for it. */
const COSTS = { memoryCost: 19_456, timeCost: 2, parallelism: 1 }

/** Gives a password one Unicode form, since phones and desktops compose accented letters differently. */
function normalize(password: string): string {
  return password.normalize('NFKC')
}

/** Hashes a password, and refuses the most common ones. Hashing is slow by design, so call this before `write`. */
export async function hashNewPassword(password: string): Promise<string> {
  if (await isCommonPassword(normalize(password)))
    throw fieldError('password', phrase('validation.passwordCommon'))
  return hash(normalize(password), COSTS)
}

/** Checks a password, against a decoy if the account is unknown, so that the time taken reveals no account. */
export async function verifyPassword(passwordHash: string | undefined, password: string): Promise<boolean> {
  const decoy = shared('auth.decoy', () => hash(randomToken(), COSTS))
  return verify(passwordHash ?? (await decoy), normalize(password))
}
