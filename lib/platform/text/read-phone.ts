import { Metadata } from 'libphonenumber-js/core'
import {
  type CountryCode,
  getCountryCallingCode,
  isValidPhoneNumber,
  parsePhoneNumberFromString,
  type PhoneNumber,
} from 'libphonenumber-js/max'
import plans from 'libphonenumber-js/max/metadata'
import { type Phrase, phrase } from '@/lib/platform/i18n/phrase'
import { cleanLine, latinDigits } from './clean'

// This file carries every country's ranges of numbers, so a browser loads it only once a number is typed.

/** The fewest digits after the country code. Shorter numbers exist, but are far more often a typing mistake. */
const MIN_NATIONAL_DIGITS = 7
/** The fewest digits that may begin with a country code although the plus is missing, as WhatsApp shows them. */
const MIN_DIGITS_WITH_CODE = 11

interface ReadNumber {
  /** E.164. */
  number: string
  /** Grouped for reading. */
  formatted: string
  country?: CountryCode
  /** Whether it was taken for a foreign number that lacks its plus. */
  hasLostPlus: boolean
}

interface Unread {
  number?: undefined
  fault: Phrase
  /** The number in the salon's region that it may be, in E.164. Only an import, which cannot ask, takes it. */
  guess?: string
}

export type PhoneReading = ReadNumber | Unread

/** A part of the library's numbering plans that its types leave out. */
interface PlanWithTypes {
  type(name: 'MOBILE'): { possibleLengths(): number[] } | undefined
}

function countryOf(phone: PhoneNumber): CountryCode | undefined {
  return phone.country ?? phone.getPossibleCountries()[0]
}

function accept(phone: PhoneNumber, hasLostPlus = false): ReadNumber {
  return {
    number: phone.number,
    formatted: phone.formatInternational(),
    country: countryOf(phone),
    hasLostPlus,
  }
}

function exists(phone: PhoneNumber | undefined): phone is PhoneNumber {
  return !!phone?.isValid() && phone.nationalNumber.length >= MIN_NATIONAL_DIGITS
}

function isMobile(phone: PhoneNumber): boolean {
  return ['MOBILE', 'FIXED_LINE_OR_MOBILE'].includes(phone.getType() ?? '')
}

/** The library's list of ranges ages, and a new range must not cost a booking. So the right length is enough. */
function mayBeNewMobile(phone: PhoneNumber): boolean {
  const country = countryOf(phone)
  if (!country) return false
  const metadata = new Metadata(plans)
  metadata.selectNumberingPlan(country)
  const lengths = (metadata.numberingPlan as unknown as PlanWithTypes).type('MOBILE')?.possibleLengths() ?? []
  return lengths.includes(phone.nationalNumber.length) && phone.nationalNumber.length >= MIN_NATIONAL_DIGITS
}

/**
 * Whether a number is whole without its leading zero. German landlines have any length, so nearly all digits
 * would pass as one: 23125000 may be a local number in Berlin, or 0231 25000 in Dortmund.
 */
function isWholeWithoutZero(phone: PhoneNumber): boolean {
  const hasAnyLength = [`${phone.number}0`, phone.number.slice(0, -1)].some((each) =>
    isValidPhoneNumber(each),
  )
  return isMobile(phone) || !hasAnyLength || !/^\(?0/.test(phone.formatNational())
}

/** Reads a number that begins with neither a plus nor a zero. `local` is what it would be in the salon's region. */
function readWithoutPrefix(text: string, local: PhoneNumber): PhoneReading {
  const groups = text.match(/\d+/g) ?? []
  const withPlus = parsePhoneNumberFromString(`+${text}`, { extract: false })
  const abroad = groups.join('').length >= MIN_DIGITS_WITH_CODE && exists(withPlus) ? withPlus : undefined
  const unsure = { fault: phrase('validation.phoneCode'), guess: exists(local) ? local.number : undefined }

  if (abroad?.countryCallingCode === local.countryCallingCode) return accept(abroad)
  if (!exists(local)) return abroad ? accept(abroad, true) : unsure
  if (!isWholeWithoutZero(local)) return abroad && isMobile(abroad) ? accept(abroad, true) : unsure
  if (!abroad) return accept(local)
  // Both numbers exist, so only the grouping tells them apart: 1 512 555 0142 is American, 151 25550142 German.
  if (groups.length === 1) return unsure
  return groups[0] === abroad.countryCallingCode ? accept(abroad, true) : accept(local)
}

/** Reads a phone number as people write it, or says what is wrong. It never guesses a country or an area. */
export function readPhone(typed: string, region: CountryCode): PhoneReading {
  const text = latinDigits(cleanLine(typed)).replace(/^\(\s*\+/, '+(')
  const phone = parsePhoneNumberFromString(text, { defaultCountry: region, extract: false })
  if (!phone) return { fault: phrase('validation.phone') }

  const hasCountryCode =
    /^(\+|\(?00)/.test(text) || phone.countryCallingCode !== getCountryCallingCode(region)
  if (!hasCountryCode && !/^\D*0/.test(text)) return readWithoutPrefix(text, phone)
  if (exists(phone) || (hasCountryCode && mayBeNewMobile(phone))) return accept(phone)
  return { fault: phrase(hasCountryCode ? 'validation.phoneLength' : 'validation.phoneUnknown') }
}
