import { fieldError } from '@/lib/platform/http/errors'
import { filledIn, missingLanguages, type PartlyLocalized } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { editsBetween } from '../edits'

/** A stored name after an edit. When a name is sent back whole, its unchanged stand-ins do not become translations. */
export function editedName(stored: PartlyLocalized, typed: PartlyLocalized = {}): PartlyLocalized {
  const edits = missingLanguages(typed).length === 0 ? editsBetween(filledIn(stored), typed) : typed
  return Object.fromEntries(Object.entries({ ...stored, ...edits }).filter(([, text]) => text))
}

export function assertNamed(name: PartlyLocalized): void {
  if (!Object.values(name).some(Boolean)) throw fieldError('name', phrase('validation.required'))
}
