import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Button } from './button'
import { Spinner } from './spinner'

const FRAME = 'flex flex-col items-center gap-3 px-6 py-14 text-center'

export function LoadingState(): ReactNode {
  const t = useTranslations('common')
  return (
    <div role="status" className={`${FRAME} text-sm text-muted`}>
      <Spinner className="size-6 text-wine" />
      {t('loading')}
    </div>
  )
}

interface StateProps {
  title: string
  /** Says what to do next. */
  hint?: string
}

export function EmptyState({ title, hint, action }: StateProps & { action?: ReactNode }): ReactNode {
  return (
    <div className={FRAME}>
      <span aria-hidden className="h-11 w-8 arch border border-rose bg-blush" />
      <p className="heading text-2xl">{title}</p>
      {hint && <p className="max-w-sm text-sm text-muted">{hint}</p>}
      {action}
    </div>
  )
}

export function ErrorState({ title, hint, onRetry }: StateProps & { onRetry(): void }): ReactNode {
  const t = useTranslations('common')
  const retry = (
    <Button variant="secondary" onClick={onRetry}>
      {t('retry')}
    </Button>
  )
  return (
    <div role="alert">
      <EmptyState title={title} hint={hint ?? t('checkConnection')} action={retry} />
    </div>
  )
}
