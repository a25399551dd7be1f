import { type CountryCode, isSupportedCountry } from 'libphonenumber-js/min'
import { legalRegionOf } from './legal-region'
import type { Settings } from './settings'

/** The zone and currency of the countries in which the four languages are most at home. `Intl` knows no currencies. */
const ZONE_AND_CURRENCY: Partial<Record<CountryCode, [string, string]>> = {
  AE: ['Asia/Dubai', 'AED'],
  AT: ['Europe/Vienna', 'EUR'],
  BH: ['Asia/Bahrain', 'BHD'],
  CH: ['Europe/Zurich', 'CHF'],
  DE: ['Europe/Berlin', 'EUR'],
  EG: ['Africa/Cairo', 'EGP'],
  GB: ['Europe/London', 'GBP'],
  IE: ['Europe/Dublin', 'EUR'],
  JO: ['Asia/Amman', 'JOD'],
  KW: ['Asia/Kuwait', 'KWD'],
  OM: ['Asia/Muscat', 'OMR'],
  QA: ['Asia/Qatar', 'QAR'],
  SA: ['Asia/Riyadh', 'SAR'],
  TR: ['Europe/Istanbul', 'TRY'],
}

type RegionDefaults = Partial<Pick<Settings, 'timeZone' | 'currency' | 'phoneRegion' | 'legalRegion'>>

/** The settings that follow from a holiday region, such as DE-BY or AE. What is not known is left out. */
export function regionDefaults(holidayRegion: string): RegionDefaults {
  const country = holidayRegion.slice(0, 2)
  if (!isSupportedCountry(country)) return {}
  const known = ZONE_AND_CURRENCY[country]
  return {
    phoneRegion: country,
    legalRegion: legalRegionOf('holidayRegion', holidayRegion),
    ...(known && { timeZone: known[0], currency: known[1] }),
  }
}
