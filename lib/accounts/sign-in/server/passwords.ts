import { hash, verify } from '@node-rs/argon2'
import { fieldError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { shared } from '@/lib/platform/runtime/shared'
import { randomToken } from '@/lib/platform/runtime/tokens'

const REFUSED_RANKS = 10_000

/** Digits, the alphabet, and the rows of English, German and Turkish keyboards. */
const RUNS = [
  '01234567890',
  'abcdefghijklmnopqrstuvwxyz',
  'qwertyuiop',
  'qwertzuiopü',
  'qwertyuıopğü',
  'asdfghjklöä',
  'zxcvbnm',
  'yxcvbnm',
]

/** Refuses listed passwords, and also runs (654321) and repeats (12341234), which the library's list leaves out. */
export async function isCommonPassword(password: string): Promise<boolean> {
  const { dictionary } = await import('@zxcvbn-ts/language-common')
  const lowered = password.toLowerCase()
  const unit = /^(.+?)\1+$/su.exec(lowered)?.[1] ?? lowered
  if ([...unit].length <= 3) return true

  return [lowered, unit, [...unit].reverse().join('')].some((text) => {
    const rank = dictionary['passwords-common'].indexOf(text)
    return (rank >= 0 && rank < REFUSED_RANKS) || RUNS.some((run) => run.includes(text))
  })
}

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
