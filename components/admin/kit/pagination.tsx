'use client'

import { ChevronLeft, ChevronRight } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, type RefObject, useEffect } from 'react'
import { Button } from '@/components/ui/button'
import { formatNumber, isolateLtr } from '@/lib/platform/i18n/format'
import { PAGE_SIZE } from './data/use-admin-query'

interface PaginationProps {
  page: number
  total: number
  pageSize?: number
  onChange(page: number): void
  /** The element to scroll to on a change of page, if the list does not begin at the top of the screen. */
  start?: RefObject<HTMLElement | null>
}

export function Pagination({
  page,
  total,
  pageSize = PAGE_SIZE,
  onChange,
  start,
}: PaginationProps): ReactNode {
  const t = useTranslations('admin.paging')
  const locale = useLocale()
  const lastPage = Math.max(1, Math.ceil(total / pageSize))
  const range = [(page - 1) * pageSize + 1, page * pageSize].map((row) =>
    formatNumber(Math.min(row, total), locale),
  )

  // Go back to the last page if an edit has emptied the one in view.
  useEffect(() => {
    if (page > lastPage) onChange(lastPage)
  }, [page, lastPage, onChange])

  function step(target: number, label: string, icon: ReactNode): ReactNode {
    const exists = target >= 1 && target <= lastPage
    function turn(): void {
      onChange(target)
      if (start) start.current?.scrollIntoView({ behavior: 'instant' })
      else scrollTo({ top: 0, behavior: 'instant' })
    }
    return (
      <Button
        variant="secondary"
        size="icon"
        aria-label={label}
        disabled={!exists}
        onClick={turn}
        className="rtl:-scale-x-100"
      >
        {icon}
      </Button>
    )
  }

  return (
    <nav aria-label={t('label')} className="mt-4 flex items-center gap-2">
      <p role="status" className="me-auto text-sm text-muted">
        {t('range', { range: isolateLtr(range.join('–')), total: formatNumber(total, locale) })}
      </p>
      {lastPage > 1 && step(page - 1, t('previous'), <ChevronLeft aria-hidden />)}
      {lastPage > 1 && step(page + 1, t('next'), <ChevronRight aria-hidden />)}
    </nav>
  )
}
