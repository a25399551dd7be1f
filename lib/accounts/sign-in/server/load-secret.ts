import { write } from '@/lib/platform/db/write'
import { randomToken } from '@/lib/platform/runtime/tokens'

/** Loads a named secret. It is generated on first use and kept in the database, so all instances share it. */
export async function loadSecret(name: string): Promise<string> {
  const { value } = await write((tx) =>
    tx.secret.upsert({ where: { name }, create: { name, value: randomToken() }, update: {} }),
  )
  return value
}
