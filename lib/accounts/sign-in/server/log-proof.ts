import { log } from '@/lib/platform/runtime/log'

/** What a user can show to prove who she is. */
type Proof = 'password' | 'currentPassword' | 'code' | 'passwordLink' | 'setupLink'

/** Logs the check of a proof. It names the account by its id, since people type passwords into the username's field. */
export function logProof(proof: Proof, userId: number | undefined, isRight: boolean): void {
  log().info({ proof, user: userId }, isRight ? 'proof accepted' : 'proof refused')
}
