import type { MetadataRoute } from 'next'
import { absoluteUrl } from '@/lib/site/seo/server/addresses'

// Render on each request, since PUBLIC_URL is not known at build time.
export const dynamic = 'force-dynamic'

export default function robots(): MetadataRoute.Robots {
  return {
    // /api stays open: uploaded pictures are served from there, and pages call it as they render.
    rules: { userAgent: '*', allow: '/', disallow: ['/admin', '/api/admin/', '/api/auth/'] },
    sitemap: absoluteUrl('/sitemap.xml'),
  }
}
