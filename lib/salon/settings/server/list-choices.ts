import { getCountries, getCountryCallingCode } from 'libphonenumber-js/min'
import { isolateLtr } from '@/lib/platform/i18n/format'
import type { Locale } from '@/lib/platform/i18n/locales'
import { holidayRegions } from '@/lib/salon/hours/server/public-holidays'
import type { SettingChoices } from '../schemas'

type Choices = SettingChoices[keyof SettingChoices]

const byLanguage = new Map<Locale, SettingChoices>()

function zonesOf(country: string): string[] {
  // Node 20 has the property `timeZones`, and later versions the method `getTimeZones`.
  const region: Intl.Locale & { timeZones?: string[]; getTimeZones?(): string[] | undefined } =
    new Intl.Locale(`und-${country}`)
  return region.getTimeZones?.() ?? region.timeZones ?? []
}

/** Names a country's zones after the country, since Intl translates countries but not the cities in zone names. */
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
        // Leave out former currencies, which have years in their names.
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
