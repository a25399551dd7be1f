import { useQueryClient } from '@tanstack/react-query'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { ErrorState } from '@/components/ui/states'

export function ScreenError({ retry }: { retry(): void }): ReactNode {
  const t = useTranslations('admin.crash')
  const cache = useQueryClient()

  function startOver(): void {
    // The cause may be a cached reply.
    cache.removeQueries({ type: 'inactive' })
    retry()
  }

  return <ErrorState title={t('title')} hint={t('hint')} onRetry={startOver} />
}
