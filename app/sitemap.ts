import type { MetadataRoute } from 'next'
import { publicCatalog } from '@/lib/catalog/server/public-catalog'
import { LOCALES } from '@/lib/i18n/locales'
import { loadSalon } from '@/lib/salon/server/load-salon'
import { INDEXED_PATHS } from '@/lib/seo/public-pages'
import { languageUrls, pageUrl } from '@/lib/seo/server/addresses'

export const dynamic = 'force-dynamic'

export default async function sitemap(): Promise<MetadataRoute.Sitemap> {
  const { services } = publicCatalog(await loadSalon())
  const paths = [...INDEXED_PATHS, ...services.map(({ slug }) => `/services/${encodeURIComponent(slug)}`)]
  return paths.flatMap((path) =>
    LOCALES.map((locale) => ({ url: pageUrl(locale, path), alternates: { languages: languageUrls(path) } })),
  )
}
