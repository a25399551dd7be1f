import { isSignature, sign } from './tokens'

export interface SignedRecord {
  id: number
  createdAt: Date
}

/** What a token signs. `createdAt` keeps it from opening another record that gets the same id after a restore. */
function signedPart({ id, createdAt }: SignedRecord): string {
  return `${id} ${createdAt.getTime()}`
}

/** Makes a token that opens one record for one purpose. It is a signature, so nothing is stored. */
export function recordToken(purpose: string, record: SignedRecord): string {
  return `${record.id}.${sign(purpose, signedPart(record))}`
}

export async function openRecord<Found extends SignedRecord>(
  purpose: string,
  token: string,
  find: (id: number) => Promise<Found | null>,
): Promise<Found | null> {
  const [, id, signature = ''] = /^([1-9]\d{0,8})\.(.+)$/.exec(token) ?? []
  const record = id ? await find(Number(id)) : null
  return record && isSignature(signature, purpose, signedPart(record)) ? record : null
}
