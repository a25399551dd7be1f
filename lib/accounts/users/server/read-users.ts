import type { SignedInUser } from '@/lib/accounts/sign-in/schemas'
import { trustedUntil } from '@/lib/accounts/sign-in/server/confirm-identity'
import { read } from '@/lib/platform/db/read'
import { found } from '@/lib/platform/http/errors'
import type { Profile, User } from '../schemas'
import { presentUser } from './present-user'

export async function listUsers(): Promise<User[]> {
  return (await read.user.findMany({ orderBy: { id: 'asc' } })).map(presentUser)
}

export async function getProfile(user: SignedInUser): Promise<Profile> {
  const stored = found(await read.user.findUnique({ where: { id: user.id } }))
  return { ...presentUser(stored), trustedUntil: trustedUntil(user).toISOString() }
}
