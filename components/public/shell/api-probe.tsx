'use client'

import { useTranslations } from 'next-intl'
import { type ReactNode, useSyncExternalStore } from 'react'
import { useLoad } from '@/components/public/data/use-load'
import { DetailRow } from '@/components/public/legal/detail-row'
import { Button } from '@/components/ui/button'
import { Ltr } from '@/components/ui/ltr'
import { Notice } from '@/components/ui/notice'
import { ApiError } from '@/lib/platform/http/api-error'
import { request } from '@/lib/platform/http/client'

const ADDRESS_PARTS = ['href', 'host', 'origin'] as const

function onHashChange(notify: () => void): () => void {
  addEventListener('hashchange', notify)
  return () => removeEventListener('hashchange', notify)
}

export function ApiProbe(): ReactNode {
  const t = useTranslations()
  const address = useSyncExternalStore(
    onHashChange,
    () => location.href,
    () => '',
  )
  const { data, error, isLoading, reload } = useLoad([], () => request('GET /test'))
  const status = error instanceof ApiError ? error.status : 0

  return (
    <>
      <dl>
        {ADDRESS_PARTS.map((part) => (
          <DetailRow key={part} term={t(`diagnostics.${part}`)}>
            <Ltr>{address ? new URL(address)[part] : '…'}</Ltr>
          </DetailRow>
        ))}
      </dl>
      <h2 className="mt-12 mb-5 heading text-3xl">{t('diagnostics.result')}</h2>
      <div aria-live="polite" className="mb-6 min-h-32">
        {isLoading && <p className="text-muted">{t('common.loading')}</p>}
        {!isLoading && !error && (
          <pre dir="ltr" className="rounded-control bg-sand p-5 text-sm leading-5 whitespace-pre-wrap">
            {JSON.stringify(data, null, 2)}
          </pre>
        )}
        {!isLoading && !!error && (
          <Notice tone="danger">
            {t('diagnostics.failed', { status: String(status) })}
            {status === 0 && <p>{t('common.checkConnection')}</p>}
          </Notice>
        )}
      </div>
      <Button busy={isLoading} onClick={reload}>
        {t('diagnostics.rerun')}
      </Button>
    </>
  )
}
