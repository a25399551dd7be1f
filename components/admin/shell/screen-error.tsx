import { useQueryClient } from '@tanstack/react-query'
import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { ErrorState } from '@/components/ui/states'

export function ScreenError({ retry }: { retry(): void }): ReactNode {
  const t = useTranslations('admin.crash')
  const cache = useQueryClient()

  function startOver(): void {
    // Drop the cached replies, because one of them may have caused the crash.
    cache.removeQueries({ type: 'inactive' })
    retry()
  }

  return <ErrorState title={t('title')} hint={t('hint')} onRetry={startOver} />
}
