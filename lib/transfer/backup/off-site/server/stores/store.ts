import { errorCode, OperatorError } from '@/lib/platform/runtime/operator-error'
import type { OffSiteFailure } from '../../schemas'

export interface StoredFile {
  name: string
  bytes: number
}

/** Bytes of a known length that can be read several times, whole or from `start` up to before `end`. */
export interface Content {
  bytes: number
  read(start?: number, end?: number): AsyncIterable<Uint8Array>
}

/** One folder of files, somewhere else. */
export interface Store {
  /** A folder that is yet to be made counts as empty. */
  list(): Promise<StoredFile[]>
  /** Makes the folder too, but not its parents: a missing one is a typo or an unmounted disk. */
  put(name: string, content: Content): Promise<void>
  get(name: string): Promise<AsyncIterable<Uint8Array>>
  remove(name: string): Promise<void>
  /** S3 has no renaming and needs none, since a file appears there only when it is whole. */
  rename?(from: string, to: string): Promise<void>
}

const ADVICE: Record<OffSiteFailure, string> = {
  unreachable: 'cannot be reached or broke off (%); check its address and the network',
  refused: 'refused access (%); check the account and its right to list, read, write and delete',
  missing: 'was not found (%); check its address, and that the bucket or the parent folder exists',
  full: 'has no room for the copy (%); free some space there',
  altered: 'gave back other bytes than were sent (%); check the storage there',
  other:
    'gave an unexpected answer (%); check that it is S3 storage or a WebDAV folder, and may be written to',
}

/** A store's failure. `detail` is a status or a code, and never a server's own words, which may quote the account. */
export class StoreError extends OperatorError {
  constructor(
    readonly failure: OffSiteFailure,
    detail: string,
    advice = ADVICE[failure],
  ) {
    super(`The place in BACKUP_URL ${advice.replace('%', detail)}.`)
  }
}

/** Names what went wrong with a connection or a folder. */
export function storeErrorOf(error: unknown): StoreError {
  if (error instanceof StoreError) return error
  const code = errorCode(error) ?? 'no code'
  if (/^(ENOSPC|EDQUOT|EFBIG)$/.test(code)) return new StoreError('full', code)
  if (/^(EACCES|EPERM|EROFS)$/.test(code)) return new StoreError('refused', code)
  if (/^(ENOENT|ENOTDIR)$/.test(code)) return new StoreError('missing', code)
  if (/CERT|SSL|TLS|EPROTO|SIGNATURE/.test(code))
    return new StoreError('unreachable', code, 'offers no trusted HTTPS (%); check its certificate and port')
  return new StoreError('unreachable', code)
}
