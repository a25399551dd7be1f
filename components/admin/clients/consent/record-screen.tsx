'use client'

import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { BackLink } from '@/components/admin/kit/back-link'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { PageHeader } from '@/components/admin/kit/page-header'
import { QueryState } from '@/components/admin/kit/query-state'
import { Button } from '@/components/ui/button'
import { ChoiceCard } from '@/components/ui/choice-card'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { PrintButton } from '@/components/ui/print-button'
import { adminRequest } from '@/lib/api/admin-client'
import { VOID_REASONS, type VoidReason } from '@/lib/clients/consent/schemas'
import { RecordSheet } from './record-sheet'

function VoidDialog({ id, onClose }: { id: number; onClose(): void }): ReactNode {
  const t = useTranslations('consent.void')
  const [reason, setReason] = useState<VoidReason>('withdrawn')
  const mark = useAdminMutation({
    send: () => adminRequest('POST /admin/consultations/{id}/void', { params: { id }, body: { reason } }),
    success: t('done'),
    failure: t('failed'),
    onSuccess: onClose,
  })
  return (
    <ConfirmDialog
      onClose={onClose}
      title={t('action')}
      description={t('warning')}
      confirmLabel={t('action')}
      busy={mark.isPending}
      onConfirm={() => mark.mutate()}
    >
      <div role="radiogroup" aria-label={t('reason')} className="flex flex-col gap-2">
        {VOID_REASONS.map((each) => (
          <ChoiceCard key={each} name="reason" checked={each === reason} onChange={() => setReason(each)}>
            {t(each)}
          </ChoiceCard>
        ))}
      </div>
    </ConfirmDialog>
  )
}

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
