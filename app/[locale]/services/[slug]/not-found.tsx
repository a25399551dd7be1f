import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { NotFoundView } from '@/components/public/shell/not-found-view'
import { unlistedMetadata } from '@/lib/site/seo/server/page-metadata'

// Next takes the title of every reply with status 404 from the nearest file of this name.
export function generateMetadata(): Promise<Metadata> {
  return unlistedMetadata('missing.service.title', 'missing.service.text')
}

export default function ServiceNotFound(): ReactNode {
  return <NotFoundView subject="service" />
}
