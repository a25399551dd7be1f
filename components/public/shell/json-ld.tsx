import type { ReactNode } from 'react'

export function JsonLd({ data }: { data: object }): ReactNode {
  // Escape "<", so that no text that the owner types can close the script element.
  const json = JSON.stringify({ '@context': 'https://schema.org', ...data }).replaceAll('<', '\\u003c')
  return <script type="application/ld+json" dangerouslySetInnerHTML={{ __html: json }} />
}
