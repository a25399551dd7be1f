import { AppError } from '@/lib/api/errors'
import type { Reader, Rows } from '@/lib/db/types'
import { phrase } from '@/lib/i18n/phrase'
import { publicUrl } from '@/lib/runtime/environment'
import { isSignature, sign } from '@/lib/runtime/tokens'

const PURPOSE = 'waiting list'

/** With the instant, a link does not open a later entry that gets the same id after a restore. */
function signedPart({ id, createdAt }: Rows.WaitingEntry): string {
  return `${id} ${createdAt.getTime()}`
}

/** Her own page. The token is in the fragment, which reaches no server log and no referrer. */
export function waitingUrl(entry: Rows.WaitingEntry): string {
  return `${publicUrl()}/${entry.locale}/waiting#${entry.id}.${sign(PURPOSE, signedPart(entry))}`
}

/** The Idempotency-Key of the one booking that her link can make. */
export function bookingKey(entry: Rows.WaitingEntry): string {
  return sign(`${PURPOSE} booking`, signedPart(entry))
}

export async function openEntry(db: Reader, token: string): Promise<Rows.WaitingEntry> {
  const [, id, signature = ''] = /^([1-9]\d{0,8})\.(.+)$/.exec(token) ?? []
  const entry = id && (await db.waitingEntry.findUnique({ where: { id: Number(id) } }))
  if (entry && isSignature(signature, PURPOSE, signedPart(entry))) return entry
  throw new AppError('not_found', { message: phrase('waiting.errors.unknownLink') })
}
