import { fieldError } from '@/lib/platform/http/errors'
import { filledIn, type PartlyLocalized } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { editsBetween } from '../edits'

/** A stored name after an edit. A stand-in that is sent back unchanged does not become a translation. */
export function editedName(stored: PartlyLocalized, typed: PartlyLocalized = {}): PartlyLocalized {
  const edits =
    Object.values(typed).filter(Boolean).length > 1 ? editsBetween(filledIn(stored), typed) : typed
  return Object.fromEntries(Object.entries({ ...stored, ...edits }).filter(([, text]) => text))
}

export function assertNamed(name: PartlyLocalized): void {
  if (!Object.values(name).some(Boolean)) throw fieldError('name', phrase('validation.required'))
}
