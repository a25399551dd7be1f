'use client'

import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { BackLink } from '@/components/admin/kit/back-link'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { PageHeader } from '@/components/admin/kit/page-header'
import { QueryState } from '@/components/admin/kit/query-state'
import { Button } from '@/components/ui/button'
import { ChoiceCard } from '@/components/ui/choice-card'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { Notice } from '@/components/ui/notice'
import { PrintButton } from '@/components/ui/print-button'
import { adminRequest } from '@/lib/api/admin-client'
import { type Consultation, VOID_REASONS, type VoidReason } from '@/lib/clients/consent/schemas'
import { formatDate } from '@/lib/platform/i18n/format'
import { inLanguage } from '@/lib/platform/i18n/locales'
import { RecordSheet } from './record-sheet'

/** Lists the client's other records that a withdrawal on this one reaches. */
function AlsoWithdrawn({ record, clientId }: { record: Consultation; clientId: number }): ReactNode {
  const t = useTranslations('consent')
  const locale = useLocale()
  const hers = useAdminQuery('GET /admin/clients/{id}/consultations', {
    params: { id: clientId },
    fresh: true,
  })
  const reached = (hers.data ?? []).flatMap(({ id, advisedOn, services, voided, withdrawnServices }) => {
    const names = services
      .filter((service) => record.services.some((each) => each.id === service.id))
      .filter((service) => !withdrawnServices.some((each) => each.id === service.id))
      .map(({ name }) => inLanguage(name, locale))
    return id === record.id || voided || names.length === 0 ? [] : { id, advisedOn, names }
  })
  if (reached.length === 0) return null
  return (
    <Notice tone="warning" className="mt-3">
      <p className="font-semibold">{t('void.reaches')}</p>
      <ul className="mt-1">
        {reached.map(({ id, advisedOn, names }) => (
          <li key={id}>
            {formatDate(advisedOn, locale, 'medium')} · {names.join(' + ')}
          </li>
        ))}
      </ul>
    </Notice>
  )
}

function VoidDialog({ record, onClose }: { record: Consultation; onClose(): void }): ReactNode {
  const { id, clientId } = record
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
            <span className="block font-semibold">{t(each)}</span>
            <span className="text-muted">{t(`${each}Hint`)}</span>
          </ChoiceCard>
        ))}
      </div>
      {reason === 'withdrawn' && clientId && <AlsoWithdrawn record={record} clientId={clientId} />}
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
            {isVoiding && <VoidDialog record={record} onClose={() => setVoiding(false)} />}
          </>
        )}
      </QueryState>
    </div>
  )
}
