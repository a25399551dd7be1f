import type { Metadata } from 'next'
import { getLocale, getTranslations } from 'next-intl/server'
import type { Locale } from '@/lib/platform/i18n/locales'
import type { MessageKey } from '@/lib/platform/i18n/message-types'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { absoluteUrl, languageUrls, pageUrl, SHARE_IMAGE } from './addresses'

const OPEN_GRAPH_LOCALES: Record<Locale, string> = { de: 'de_DE', en: 'en_GB', ar: 'ar_AR', tr: 'tr_TR' }

/** What every public page inherits. The link preview is the same for all, so that none names a treatment. */
export async function siteMetadata(): Promise<Metadata> {
  const t = await getTranslations('seo')
  const { name, city } = (await loadSalon()).settings
  const title = `${name} · ${t('tagline')}`
  return {
    title: { default: city ? `${title} · ${city}` : title, template: `%s · ${name}` },
    icons: { icon: { url: '/icon.svg', type: 'image/svg+xml' }, apple: '/apple-touch-icon.png' },
    openGraph: {
      type: 'website',
      siteName: name,
      title,
      description: t('preview'),
      locale: OPEN_GRAPH_LOCALES[await getLocale()],
      images: { ...SHARE_IMAGE, url: absoluteUrl(SHARE_IMAGE.url), alt: name },
    },
    twitter: { card: 'summary_large_image', title, description: t('preview') },
  }
}

/** The canonical and hreflang links of a path without its language. */
export async function alternatesOf(path: string): Promise<Metadata['alternates']> {
  return { canonical: pageUrl(await getLocale(), path), languages: languageUrls(path) }
}

export async function pageMetadata(
  page: 'home' | 'services' | 'prices' | 'legal' | 'privacy',
  title?: MessageKey,
): Promise<Metadata> {
  const t = await getTranslations()
  const { name } = (await loadSalon()).settings
  return {
    ...(title && { title: t(title) }),
    description: t(`seo.${page}`, { name }),
    alternates: await alternatesOf(page === 'home' ? '' : `/${page}`),
  }
}

export async function unlistedMetadata(title: MessageKey, description: MessageKey): Promise<Metadata> {
  const t = await getTranslations()
  return { title: t(title), description: t(description), robots: { index: false } }
}
