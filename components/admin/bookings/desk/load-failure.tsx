import type { UseQueryResult } from '@tanstack/react-query'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'

/** Reports that one part of a form failed to load, while the other parts stay usable. */
export function LoadFailure({ query, children }: { query: UseQueryResult; children: string }): ReactNode {
  const t = useTranslations('common')
  if (!query.error) return null
  return (
    <Notice tone="danger" className="flex flex-wrap items-center justify-between gap-2">
      {children}
      <Button variant="secondary" size="sm" busy={query.isFetching} onClick={() => void query.refetch()}>
        {t('retry')}
      </Button>
    </Notice>
  )
}
