import { write } from '@/lib/platform/db/write'
import { randomToken } from '@/lib/platform/runtime/tokens'

/** Generated on first use and kept in the database, where every instance finds the same one. */
export async function loadSecret(name: string): Promise<string> {
  const { value } = await write((tx) =>
    tx.secret.upsert({ where: { name }, create: { name, value: randomToken() }, update: {} }),
  )
  return value
}
