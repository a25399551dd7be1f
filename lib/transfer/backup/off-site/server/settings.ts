import { sep } from 'node:path'
import { environment } from '@/lib/platform/runtime/environment'
import { OperatorError } from '@/lib/platform/runtime/operator-error'
import { parsePlace, type Place } from './place'

export interface OffSiteSettings {
  place: Place
  /** The age public keys. The private key of any one of them opens a copy. */
  recipients: string[]
}

/** Reads BACKUP_URL and BACKUP_RECIPIENT. Null means that the salon keeps no off-site copies. */
export function offSiteSettings(): OffSiteSettings | null {
  const { BACKUP_URL, BACKUP_RECIPIENT, DATA_DIR } = environment()
  if (!BACKUP_URL && !BACKUP_RECIPIENT) return null
  if (!BACKUP_URL) throw new OperatorError('BACKUP_URL must be set when BACKUP_RECIPIENT is.')
  const place = parsePlace(BACKUP_URL)
  if (place.kind === 'folder' && (place.path + sep).startsWith(DATA_DIR + sep))
    throw new OperatorError('BACKUP_URL must lie outside DATA_DIR, or the copies would be lost with it.')
  const recipients = BACKUP_RECIPIENT?.match(/[^\s,]+/g)
  if (!recipients)
    throw new OperatorError(
      'BACKUP_RECIPIENT must be set when BACKUP_URL is; "age-keygen" on your own computer prints the public key for it.',
    )
  return { place, recipients }
}
