'use client'

import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { PrintButton } from '@/components/catalog/print-button'
import { Button } from '@/components/ui/button'
import type { Consultation } from '@/lib/consent/schemas'
import { useAdminQuery } from '../data/use-admin-query'
import { BackLink } from '../kit/back-link'
import { PageHeader } from '../kit/page-header'
import { QueryState } from '../kit/query-state'
import { RecordSheet } from './record-sheet'
import { VoidDialog } from './void-dialog'

export function RecordScreen({ id }: { id: number }): ReactNode {
  const t = useTranslations('consent')
  const query = useAdminQuery<Consultation>(`consultations/${id}`, { fresh: true })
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
