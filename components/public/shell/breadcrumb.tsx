import { ChevronRight } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { breadcrumbData, type Crumb } from '@/lib/site/seo/server/structured-data'
import { JsonLd } from './json-ld'

/** Links to a page's parents. `page` goes only into the structured data, since the heading shows its name. */
export function Breadcrumb({ parents, page }: { parents: Crumb[]; page: Crumb }): ReactNode {
  const t = useTranslations('treatment')
  const locale = useLocale()
  return (
    <nav aria-label={t('breadcrumb')}>
      <ol className="flex flex-wrap gap-x-2 text-sm text-muted">
        {parents.map(({ name, path }, index) => (
          <li key={path} className="flex items-center gap-2">
            {index > 0 && <ChevronRight className="size-3.5 rtl:-scale-x-100" />}
            <a
              href={`/${locale}${path}`}
              className="flex min-h-11 items-center underline-offset-4 hover:text-wine hover:underline"
            >
              {name}
            </a>
          </li>
        ))}
      </ol>
      <JsonLd data={breadcrumbData([...parents, page], locale)} />
    </nav>
  )
}
