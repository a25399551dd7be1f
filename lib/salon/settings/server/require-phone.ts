import { fieldError } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { toE164 } from '@/lib/platform/text/phone'
import type { Settings } from '../settings'

/** Reads a typed phone number as E.164, or refuses it with a 400 on the field. */
export function requirePhone(
  typed: string,
  { phoneRegion }: Pick<Settings, 'phoneRegion'>,
  field = 'phone',
): string {
  const number = toE164(typed, phoneRegion)
  if (!number) throw fieldError(field, phrase('validation.phone'))
  return number
}
