import { write } from '@/lib/db/write'
import { hashToken } from '@/lib/runtime/tokens'

export async function endSignIn(token: string): Promise<void> {
  await write((tx) => tx.signIn.deleteMany({ where: { tokenHash: hashToken(token) } }))
}
