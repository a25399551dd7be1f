import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { MINUTE_MS } from '@/lib/time/dates'
import { useAdminPage } from '../data/use-admin-query'
import type { NavEntry } from './navigation'

const HIGHEST_SHOWN = 99

export function NavBadge({ path, query, label }: NonNullable<NavEntry['badge']>): ReactNode {
  const t = useTranslations()
  const count = useAdminPage(path, { query, pageSize: 1, refreshMs: MINUTE_MS }).data?.total
  if (!count) return null
  return (
    <span className="ms-auto min-w-5 rounded-full bg-wine px-1.5 text-center text-[0.6875rem] leading-5 font-semibold text-ivory in-data-collapsed:absolute in-data-collapsed:-end-1.5 in-data-collapsed:-top-1">
      <span aria-hidden dir="ltr">
        {count > HIGHEST_SHOWN ? `${HIGHEST_SHOWN}+` : count}
      </span>
      <span className="sr-only">{t(label, { count })}</span>
    </span>
  )
}
