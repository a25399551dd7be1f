import { type CountryCode, getCountryCallingCode, parsePhoneNumberFromString } from 'libphonenumber-js/min'
import { cleanLine, latinDigits } from './clean'

/** The fewest digits after the country code. Shorter numbers exist, but are far more often a typing mistake. */
const MIN_NATIONAL_DIGITS = 7

/** Whether a number has the region's country code but no plus, as WhatsApp shows it. */
function lacksOnlyPlus(text: string, region: CountryCode): boolean {
  return new RegExp(`^${getCountryCallingCode(region)}\\d{9,}$`).test(text.replace(/[\s()./-]/g, ''))
}

/**
 * E.164, or null for what is no phone number. Only the length is checked: the library's list of allocated
 * ranges ages, and a new range must not cost a booking.
 */
export function toE164(typed: string, region: CountryCode): string | null {
  const text = latinDigits(cleanLine(typed)).replace(/^\(\s*\+/, '+(')
  const number = parsePhoneNumberFromString(lacksOnlyPlus(text, region) ? `+${text}` : text, {
    defaultCountry: region,
    extract: false,
  })
  if (!number?.isPossible() || number.nationalNumber.length < MIN_NATIONAL_DIGITS) return null
  return number.number
}

/** Grouped for reading, such as +49 171 3920000. */
export function formatPhone(e164: string): string {
  return parsePhoneNumberFromString(e164)?.formatInternational() ?? e164
}
