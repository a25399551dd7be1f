import type { MetadataRoute } from 'next'
import { LOCALES } from '@/lib/platform/i18n/locales'
import { publicCatalog } from '@/lib/salon/catalog/server/public-catalog'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { INDEXED_PATHS } from '@/lib/site/seo/public-pages'
import { languageUrls, pageUrl } from '@/lib/site/seo/server/addresses'

export const dynamic = 'force-dynamic'

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const services = publicCatalog(await loadSalon()).services.filter(({ isLine }) => !isLine)
  const paths = [...INDEXED_PATHS, ...services.map(({ slug }) => `/services/${encodeURIComponent(slug)}`)]
  return paths.flatMap((path) =>
    LOCALES.map((locale) => ({ url: pageUrl(locale, path), alternates: { languages: languageUrls(path) } })),
  )
}
