'use client'

import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { BackLink } from '@/components/admin/kit/back-link'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { PageHeader } from '@/components/admin/kit/page-header'
import { QueryState } from '@/components/admin/kit/query-state'
import { Button } from '@/components/ui/button'
import { PrintButton } from '@/components/ui/print-button'
import { RecordSheet } from './record-sheet'
import { VoidDialog } from './void-dialog'

export function RecordScreen({ id }: { id: number }): ReactNode {
  const t = useTranslations('consent')
  const query = useAdminQuery('GET /admin/consultations/{id}', { params: { id }, fresh: true })
  const [isVoiding, setVoiding] = useState(false)
  return (
    <div className="max-w-3xl print:max-w-none">
      <QueryState query={query} failure={t('loadFailed')}>
        {(record) => (
          <>
            <div className="print:hidden">
              <BackLink to={`/admin/clients/${record.clientId}`}>{t('toClient')}</BackLink>
              <PageHeader
                title={<bdi>{record.clientName}</bdi>}
                action={<PrintButton>{t('print')}</PrintButton>}
              >
                {!record.voided && (
                  <Button variant="secondary" onClick={() => setVoiding(true)}>
                    {t('void.action')}
                  </Button>
                )}
              </PageHeader>
            </div>
            <RecordSheet record={record} />
            {isVoiding && <VoidDialog id={id} onClose={() => setVoiding(false)} />}
          </>
        )}
      </QueryState>
    </div>
  )
}
