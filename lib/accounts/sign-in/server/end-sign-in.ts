import { write } from '@/lib/platform/db/write'
import { hashToken } from '@/lib/platform/runtime/tokens'

export async function endSignIn(token: string): Promise<void> {
  await write((tx) => tx.signIn.deleteMany({ where: { tokenHash: hashToken(token) } }))
}
