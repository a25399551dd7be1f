import type { UseQueryResult } from '@tanstack/react-query'
import { useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react'
import { Button } from '@/components/ui/button'
import { Notice } from '@/components/ui/notice'
import { ErrorState, LoadingState } from '@/components/ui/states'
import { showToast } from '@/components/ui/toast'
import { hasErrorCode, serverMessage } from '@/lib/platform/http/api-error'
import { DeadEnd } from './dead-end'

interface QueryStateProps<Data> {
  query: UseQueryResult<Data>
  /** The title to show when loading fails, such as "Failed to fetch bookings". */
  failure: string
  /** Shown for an empty array, or a page whose total is 0. */
  empty?: ReactNode
  children(data: Data): ReactNode
}

function isEmpty(data: unknown): boolean {
  return Array.isArray(data) ? data.length === 0 : (data as { total?: number } | null)?.total === 0
}

export function QueryState<Data>({ query, failure, empty, children }: QueryStateProps<Data>): ReactNode {
  const t = useTranslations()
  const { data, dataUpdatedAt, error, isFetching, isPlaceholderData, errorUpdateCount, refetch } = query
  const retry = (): void => void refetch()

  // Only the load that opens the screen gets a toast for its failure. That of a reload would replace a save's.
  const [cachedAt] = useState(isFetching ? dataUpdatedAt : null)
  const isOpening = data === undefined || dataUpdatedAt === cachedAt
  const isFirstFailure = error !== null && errorUpdateCount === 1 && isOpening
  const announce = useEffectEvent(() => {
    const isExplained = (['unauthenticated', 'forbidden', 'not_found'] as const).some((code) =>
      hasErrorCode(error, code),
    )
    if (!isExplained) showToast({ title: failure, variant: 'destructive' })
  })
  useEffect(() => {
    if (isFirstFailure) announce()
  }, [isFirstFailure])

  if (hasErrorCode(error, 'forbidden')) return <DeadEnd reason="noPermission" />
  if (hasErrorCode(error, 'not_found')) return <DeadEnd reason="notFound" />
  if (data === undefined) {
    if (!error || isFetching) return <LoadingState />
    return <ErrorState title={failure} hint={serverMessage(error)} onRetry={retry} />
  }
  // The old data stays in view after a failed reload, because it may hold an open form.
  return (
    <div
      aria-busy={isPlaceholderData}
      className="transition-opacity aria-busy:opacity-60 aria-busy:delay-200"
    >
      {error && (
        <Notice tone="danger" className="mb-4 flex flex-wrap items-center justify-between gap-2">
          {t('admin.outdated', { failure })}
          <Button variant="secondary" size="sm" busy={isFetching} onClick={retry}>
            {t('common.retry')}
          </Button>
        </Notice>
      )}
      {empty && isEmpty(data) ? empty : children(data)}
    </div>
  )
}
