import { presentCurrentUser } from '@/lib/accounts/sign-in/server/present-user'
import type { Rows } from '@/lib/platform/db/types'
import type { User } from '../schemas'

export function presentUser(user: Rows.User): User {
  return { ...presentCurrentUser(user), createdAt: user.createdAt.toISOString(), version: user.version }
}
