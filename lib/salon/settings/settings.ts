import type { CountryCode } from 'libphonenumber-js/min'
import type { Locale } from '@/lib/platform/i18n/locales'
import type { WeeklyHours } from '@/lib/scheduling/types'

export const LEGAL_REGIONS = ['DE', 'other'] as const
export type LegalRegion = (typeof LEGAL_REGIONS)[number]

/** The settings are flat, so that stored ones merge over the defaults key by key. An empty text means "not given". */
export interface Settings {
  name: string
  /** The salon's own language: for mail to it, and for a client whose language is not known. */
  locale: Locale
  street: string
  postalCode: string
  city: string
  /** E.164, as is `whatsapp`. */
  phone: string
  whatsapp: string
  email: string
  instagram: string
  facebook: string
  tiktok: string
  heroImageUrl: string
  aboutImageUrl: string

  /** Whether guests are told of memberships. Members have their discount either way. */
  showMembership: boolean
  goldPercent: number
  silverPercent: number

  /** Whose law the legal pages and hints cite. With `other` they cite none. */
  legalRegion: LegalRegion
  legalName: string
  legalRepresentative: string
  /** The operator's address, given only where it differs from the salon's. */
  legalAddress: string
  commercialRegister: string
  vatId: string
  supervisoryAuthority: string
  hostingProvider: string
  legalNotes: string

  openingHours: WeeklyHours
  timeZone: string
  currency: string
  phoneRegion: CountryCode
  /** Such as DE-BE; empty for no holidays. */
  holidayRegion: string
  gridMinutes: number
  /** Whether the starts that touch a booking, a break or the end of a shift are offered beside the grid. */
  offerEdgeTimes: boolean
  noticeMinutes: number
  horizonDays: number
  maxOpenRequests: number
  /** How long before her visit a guest can still move or cancel it herself. */
  cutoffMinutes: number
  /** How long before a visit its reminder is sent; 0 for none. */
  reminderMinutes: number
  autoConfirm: boolean
  /** Limits `autoConfirm` to clients who have come before and have no no-show. */
  autoConfirmOnlyReturning: boolean
  /** Whether guests are offered only the recommended times once `busyPercent` of a day is booked. */
  onlyRecommended: boolean
  busyPercent: number
  /** Whether guests are asked for their consent to advertising, and any is sent. */
  isAdvertisingOn: boolean
  /** Whether a guest may book online without an e-mail address. */
  isEmailOptional: boolean
  /** Whether a treatment is offered only with a therapist who is certified for its devices. */
  requireCertificates: boolean
  /** Whether staff can ask clients for their consent to photos, and take them. Stored photos stay when it is off. */
  takesPhotos: boolean

  /** Whether guests who get mail get an SMS as well. */
  smsToAllGuests: boolean
  smsPerDay: number
  /** The countries besides `phoneRegion` to which an SMS may go, such as "AT CH". */
  smsCountries: string

  /** Retention periods. That of a client counts from her last visit. */
  keepClientsMonths: number
  keepPhotosMonths: number
  keepMessagesMonths: number
  keepMailMonths: number
  keepChangesMonths: number

  /** The items of the dashboard's checklist that the owner has ticked off. */
  tickedOff: string[]
  /** Whether the salon began as a new one, whose dashboard offers the first run. */
  offersFirstRun: boolean
}

/** What the settings screen edits. The checklist has a call of its own, and certificates are on the Team screen. */
export type EditableSetting = Exclude<keyof Settings, 'tickedOff' | 'offersFirstRun' | 'requireCertificates'>

const OPEN = [{ start: '10:00', end: '20:00' }]

/** The two phone numbers are samples from ranges reserved for fiction. */
export const DEFAULT_SETTINGS: Settings = {
  name: 'Almas',
  locale: 'de',
  street: '',
  postalCode: '',
  city: 'Berlin',
  phone: '+493023125000',
  whatsapp: '+491713920000',
  email: '',
  instagram: '',
  facebook: '',
  tiktok: '',
  heroImageUrl: '/art/hero.svg',
  aboutImageUrl: '/art/about.svg',

  showMembership: true,
  goldPercent: 40,
  silverPercent: 20,

  legalRegion: 'DE',
  legalName: '',
  legalRepresentative: '',
  legalAddress: '',
  commercialRegister: '',
  vatId: '',
  supervisoryAuthority: '',
  hostingProvider: '',
  legalNotes: '',

  openingHours: [OPEN, OPEN, OPEN, OPEN, OPEN, [], OPEN],
  timeZone: 'Europe/Berlin',
  currency: 'EUR',
  phoneRegion: 'DE',
  holidayRegion: 'DE-BE',
  gridMinutes: 30,
  offerEdgeTimes: true,
  noticeMinutes: 120,
  horizonDays: 180,
  maxOpenRequests: 200,
  cutoffMinutes: 1440,
  reminderMinutes: 1440,
  autoConfirm: false,
  autoConfirmOnlyReturning: false,
  onlyRecommended: false,
  busyPercent: 10,
  isAdvertisingOn: false,
  isEmailOptional: false,
  requireCertificates: false,
  takesPhotos: false,

  smsToAllGuests: false,
  smsPerDay: 100,
  smsCountries: '',

  keepClientsMonths: 120,
  keepPhotosMonths: 36,
  keepMessagesMonths: 36,
  keepMailMonths: 3,
  keepChangesMonths: 60,

  tickedOff: [],
  offersFirstRun: true,
}

/**
 * What a salon has for the settings that it has never stored. An upgrade must neither change the times that it
 * offers nor ask it to set itself up.
 */
export const UNSTORED_SETTINGS: Settings = {
  ...DEFAULT_SETTINGS,
  offerEdgeTimes: false,
  offersFirstRun: false,
}
