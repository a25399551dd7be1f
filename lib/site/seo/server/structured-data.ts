import { amountDigits } from '@/lib/platform/money/mills'
import { inLanguage, type Locale } from '@/lib/platform/i18n/locales'
import type { Service } from '@/lib/salon/catalog/schemas'
import { ownPhone } from '@/lib/salon/settings/legal-details'
import type { Settings } from '@/lib/salon/settings/settings'
import { socialLinks } from '@/lib/salon/settings/ways-to-reach'
import { absoluteUrl, pageUrl, SHARE_IMAGE } from './addresses'

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday']

export interface Crumb {
  name: string
  /** The page's path, without the language. */
  path: string
}

export function salonData(settings: Settings, locale: Locale): object {
  return {
    '@type': 'BeautySalon',
    '@id': absoluteUrl('/#salon'),
    name: settings.name,
    url: pageUrl(locale),
    image: absoluteUrl(SHARE_IMAGE.url),
    telephone: ownPhone(settings) || undefined,
    email: settings.email || undefined,
    address: {
      '@type': 'PostalAddress',
      streetAddress: settings.street || undefined,
      postalCode: settings.postalCode || undefined,
      addressLocality: settings.city || undefined,
      addressCountry: settings.phoneRegion,
    },
    currenciesAccepted: settings.currency,
    sameAs: socialLinks(settings).map(({ href }) => href),
    openingHoursSpecification: settings.openingHours.flatMap((ranges, weekday) =>
      ranges.map(({ start, end }) => ({
        '@type': 'OpeningHoursSpecification',
        dayOfWeek: WEEKDAYS[weekday],
        opens: start,
        closes: end,
      })),
    ),
  }
}

export function serviceData(service: Service, settings: Settings, locale: Locale): object {
  const url = pageUrl(locale, `/services/${service.slug}`)
  const price = { price: amountDigits(service.price, settings.currency), priceCurrency: settings.currency }
  return {
    '@type': 'Service',
    name: inLanguage(service.name, locale),
    description: inLanguage(service.description, locale),
    url,
    image: absoluteUrl(service.imageLarge || service.imageUrl),
    provider: salonData(settings, locale),
    offers: {
      '@type': 'Offer',
      url,
      ...price,
      priceSpecification: { '@type': 'PriceSpecification', ...price, valueAddedTaxIncluded: true },
    },
  }
}

export function breadcrumbData(crumbs: Crumb[], locale: Locale): object {
  return {
    '@type': 'BreadcrumbList',
    itemListElement: crumbs.map(({ name, path }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name,
      item: pageUrl(locale, path),
    })),
  }
}
