import { parsePhoneNumberFromString } from 'libphonenumber-js/min'

/** Grouped for reading, such as +49 171 3920000. */
export function formatPhone(e164: string): string {
  return parsePhoneNumberFromString(e164)?.formatInternational() ?? e164
}
