import { getCountries, getCountryCallingCode } from 'libphonenumber-js/min'
import { isolateLtr } from '@/lib/platform/i18n/format'
import type { Locale } from '@/lib/platform/i18n/locales'
import { holidayRegions } from '@/lib/salon/hours/server/public-holidays'
import type { SettingChoices } from '../schemas'

type Choices = SettingChoices[keyof SettingChoices]

const byLanguage = new Map<Locale, SettingChoices>()

function zonesOf(country: string): string[] {
  // Node 20 has the property, and later versions the method.
  const region: Intl.Locale & { timeZones?: string[]; getTimeZones?(): string[] | undefined } =
    new Intl.Locale(`und-${country}`)
  return region.getTimeZones?.() ?? region.timeZones ?? []
}

/** By country, because Intl can translate countries but not the cities that zones are named after. */
function zoneChoices({ code: country, name }: Choices[number]): Choices {
  return zonesOf(country).map((code, _, zones) => ({
    code,
    name: zones.length > 1 ? `${name} – ${code.replace(/.*\//, '').replaceAll('_', ' ')}` : name,
  }))
}

function buildChoices(locale: Locale): SettingChoices {
  const { compare } = new Intl.Collator(locale)
  const sorted = (choices: Choices): Choices => choices.sort((a, b) => compare(a.name, b.name))
  const countryNames = new Intl.DisplayNames(locale, { type: 'region' })
  const currencyNames = new Intl.DisplayNames(locale, { type: 'currency' })
  const countries = getCountries().map((code) => ({ code, name: countryNames.of(code) ?? code }))
  return {
    timeZone: sorted(countries.flatMap(zoneChoices)),
    currency: sorted(
      Intl.supportedValuesOf('currency')
        .map((code) => ({ code, name: `${currencyNames.of(code)} (${code})` }))
        // Years in its name mark a currency of the past.
        .filter(({ name }) => !/\p{N}{4}/u.test(name)),
    ),
    phoneRegion: sorted(
      countries.map(({ code, name }) => ({
        code,
        name: `${name} (${isolateLtr(`+${getCountryCallingCode(code)}`)})`,
      })),
    ),
    holidayRegion: holidayRegions(locale),
  }
}

export function listChoices(locale: Locale): SettingChoices {
  const choices = byLanguage.get(locale) ?? buildChoices(locale)
  byLanguage.set(locale, choices)
  return choices
}
