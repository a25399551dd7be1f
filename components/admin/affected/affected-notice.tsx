import { ChevronRight, TriangleAlert } from 'lucide-react'
import { useTranslations } from 'next-intl'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { useAffected } from './use-affected'

/** Leads to the list on the Availability screen, while anything is on it. */
export function AffectedNotice(): ReactNode {
  const t = useTranslations('affected')
  const count = useAffected().data?.length
  if (!count) return null
  return (
    <Link
      href="/admin/availability"
      prefetch={false}
      className="mb-3 flex min-h-12 items-center gap-3 rounded-panel bg-warning-tint px-4 py-2.5 text-sm font-semibold text-warning hover:underline md:mb-4 [&_svg]:size-4.5 [&_svg]:shrink-0"
    >
      <TriangleAlert aria-hidden />
      <span className="grow">{t('notice', { count })}</span>
      <ChevronRight aria-hidden className="rtl:-scale-x-100" />
    </Link>
  )
}
