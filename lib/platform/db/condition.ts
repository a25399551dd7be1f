import { shared } from '@/lib/platform/runtime/shared'
import { faultOf } from './failures'

interface Condition {
  /** A query or the integrity check has met damage, and no check has passed since. */
  isDamaged: boolean
  /** The disk has refused a write, and no trial write has passed since. */
  hasWriteFailed: boolean
}

/** What this process has learnt about its database. It is kept in memory, since that database may not store it. */
export function condition(): Condition {
  return shared<Condition>('db.condition', () => ({ isDamaged: false, hasWriteFailed: false }))
}

/** Remembers a failure that a small query would not meet again. */
export function noteFailure(error: unknown): void {
  const fault = faultOf(error)
  if (fault === 'damaged') condition().isDamaged = true
  if (fault === 'notWritable') condition().hasWriteFailed = true
}
