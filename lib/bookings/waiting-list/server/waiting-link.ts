import type { Reader, Rows } from '@/lib/platform/db/types'
import { AppError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { publicUrl } from '@/lib/platform/runtime/environment'
import { openRecord, recordToken } from '@/lib/platform/runtime/record-token'

const PURPOSE = 'waiting list'

/** The address of a waiting guest's page. The token is in the fragment, which reaches no server log or referrer. */
export function waitingUrl(entry: Rows.WaitingEntry): string {
  return `${publicUrl()}/${entry.locale}/waiting#${recordToken(PURPOSE, entry)}`
}

/** The Idempotency-Key of the one booking that her link can make. */
export function bookingKey(entry: Rows.WaitingEntry): string {
  return recordToken(`${PURPOSE} booking`, entry)
}

export async function openEntry(db: Reader, token: string): Promise<Rows.WaitingEntry> {
  const entry = await openRecord(PURPOSE, token, (id) => db.waitingEntry.findUnique({ where: { id } }))
  if (entry) return entry
  throw new AppError('not_found', { message: phrase('waiting.errors.unknownLink') })
}
