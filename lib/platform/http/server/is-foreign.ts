import { publicUrl } from '@/lib/platform/runtime/environment'

/** Whether a browser sent the request for another site's page. A program sends neither header, and passes. */
export function isForeign({ headers }: Request): boolean {
  const site = headers.get('sec-fetch-site')
  if (site) return site === 'cross-site' || site === 'same-site'

  // Older browsers, and all of them on plain HTTP, name only the origin.
  const origin = headers.get('origin')
  if (!origin) return false
  const ownHosts = [new URL(publicUrl()).host, headers.get('host'), headers.get('x-forwarded-host')]
  return !URL.canParse(origin) || !ownHosts.includes(new URL(origin).host)
}
