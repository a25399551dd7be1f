'use client'

import { useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useState, useSyncExternalStore } from 'react'
import { DetailRow } from '@/components/public/legal/detail-row'
import { Button } from '@/components/ui/button'
import { Ltr } from '@/components/ui/ltr'
import { Notice } from '@/components/ui/notice'
import { ApiError } from '@/lib/platform/http/api-error'
import { request } from '@/lib/platform/http/client'

const ADDRESS_PARTS = ['href', 'host', 'origin'] as const

type Outcome = { json: string } | { status: number }

async function probe(): Promise<Outcome> {
  try {
    return { json: JSON.stringify(await request('GET /test'), null, 2) }
  } catch (error) {
    return { status: error instanceof ApiError ? error.status : 0 }
  }
}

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
  const [outcome, setOutcome] = useState<Outcome | null>(null)
  useEffect(() => {
    if (!outcome) void probe().then(setOutcome)
  }, [outcome])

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
        {!outcome && <p className="text-muted">{t('common.loading')}</p>}
        {outcome && 'json' in outcome && (
          <pre dir="ltr" className="rounded-control bg-sand p-5 text-sm leading-5 whitespace-pre-wrap">
            {outcome.json}
          </pre>
        )}
        {outcome && 'status' in outcome && (
          <Notice tone="danger">
            {t('diagnostics.failed', { status: String(outcome.status) })}
            {outcome.status === 0 && <p>{t('common.checkConnection')}</p>}
          </Notice>
        )}
      </div>
      <Button busy={!outcome} onClick={() => setOutcome(null)}>
        {t('diagnostics.rerun')}
      </Button>
    </>
  )
}
