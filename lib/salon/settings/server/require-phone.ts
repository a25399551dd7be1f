import { fieldError } from '@/lib/platform/http/errors'
import { readPhone } from '@/lib/platform/text/read-phone'
import type { Settings } from '../settings'

interface PhoneOptions {
  field?: string
  /** The number that is stored now. It passes unread, so that an old mistake does not hold up other edits. */
  stored?: string | null
}

/** Reads a typed phone number as E.164, or refuses it with a 400 on the field. */
export function requirePhone(
  typed: string,
  { phoneRegion }: Pick<Settings, 'phoneRegion'>,
  { field = 'phone', stored }: PhoneOptions = {},
): string {
  if (typed.replaceAll(' ', '') === stored) return stored
  const reading = readPhone(typed, phoneRegion)
  if (reading.number === undefined) throw fieldError(field, reading.fault)
  return reading.number
}
