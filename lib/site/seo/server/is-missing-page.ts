import { findPublicService } from '@/lib/salon/catalog/server/public-catalog'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { hasPage } from '../public-pages'

/** Whether a path, given without its language, leads to no page or to no service on offer. */
export async function isMissingPage(path: string): Promise<boolean> {
  if (!hasPage(path)) return true
  const slug = /^\/services\/(.+)/.exec(path)?.[1]
  if (!slug) return false
  try {
    return !findPublicService(await loadSalon(), decodeURIComponent(slug))
  } catch {
    // If the salon cannot be loaded, let the page render: it meets the same failure and shows the error page.
    return false
  }
}
