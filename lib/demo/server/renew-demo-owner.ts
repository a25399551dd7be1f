import { createFirstAdmin } from '@/lib/accounts/sign-in/server/create-first-admin'
import { hashNewPassword } from '@/lib/accounts/sign-in/server/passwords'
import { write } from '@/lib/platform/db/write'
import { randomToken } from '@/lib/platform/runtime/tokens'

export const DEMO_OWNER = 'demo@example.org'

/** Gives the demo's owner a new random password and returns it, or null if the salon has another admin. */
export async function renewDemoOwner(now: Date): Promise<string | null> {
  const password = randomToken().replace(/[-_]/g, '').slice(0, 16)
  await createFirstAdmin(DEMO_OWNER, password, now)
  const passwordHash = await hashNewPassword(password)
  const { count } = await write((tx) =>
    tx.user.updateMany({ where: { username: DEMO_OWNER }, data: { passwordHash } }),
  )
  return count > 0 ? password : null
}
