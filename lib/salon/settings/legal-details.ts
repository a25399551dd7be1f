import { DEFAULT_SETTINGS, type Settings } from './settings'

const REQUIRED = ['legalName', 'address', 'phone', 'email'] as const
/** Not every business has these. */
const WHERE_THEY_APPLY = [
  'legalRepresentative',
  'commercialRegister',
  'vatId',
  'supervisoryAuthority',
] as const

export type LegalField =
  (typeof REQUIRED)[number] | (typeof WHERE_THEY_APPLY)[number] | 'hostingProvider' | 'legalNotes'

/** Empty while the number is still the sample. */
export function ownPhone({ phone }: Settings): string {
  return phone === DEFAULT_SETTINGS.phone ? '' : phone
}

/** Empty when not provided. A city alone is no address. */
export function legalDetail(settings: Settings, field: LegalField): string {
  if (field === 'phone') return ownPhone(settings)
  if (field !== 'address') return settings[field]
  const { legalAddress, street, postalCode, city } = settings
  return legalAddress || (street && `${street}\n${`${postalCode} ${city}`.trim()}`)
}

/** Once the operator is named, a detail that need not apply and was left empty is taken not to. */
export function noticeFields(settings: Settings): LegalField[] {
  return [
    ...REQUIRED,
    ...WHERE_THEY_APPLY.filter((field) => settings[field] || !settings.legalName),
    ...(settings.legalNotes ? ['legalNotes' as const] : []),
  ]
}
