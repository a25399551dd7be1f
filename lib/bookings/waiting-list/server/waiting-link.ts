import type { Reader, Rows } from '@/lib/platform/db/types'
import { AppError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { publicUrl } from '@/lib/platform/runtime/environment'
import { openRecord, recordToken, type SentTo } from '@/lib/platform/runtime/record-token'

const PURPOSE = 'waiting list'

/** The address of a waiting guest's page. The token is in the fragment, which reaches no server log or referrer. */
export function waitingUrl(entry: Rows.WaitingEntry, sentTo: SentTo = null): string {
  return `${publicUrl()}/${entry.locale}/waiting#${recordToken(PURPOSE, entry, sentTo)}`
}

/** The Idempotency-Key of the one booking that her links can make. A correction must not change it. */
export function bookingKey(entry: Rows.WaitingEntry): string {
  return recordToken(`${PURPOSE} booking`, { ...entry, linkVersion: 0 }, null)
}

export type LinkedEntry = Rows.WaitingEntry & { sentTo: SentTo }

export function findEntry(db: Reader, token: string): Promise<LinkedEntry | null> {
  return openRecord(PURPOSE, token, (id) => db.waitingEntry.findUnique({ where: { id } }))
}

export async function openEntry(db: Reader, token: string): Promise<LinkedEntry> {
  const entry = await findEntry(db, token)
  if (entry) return entry
  throw new AppError('not_found', { message: phrase('waiting.errors.unknownLink') })
}
