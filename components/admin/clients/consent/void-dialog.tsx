import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { ChoiceCard } from '@/components/ui/choice-card'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { adminRequest } from '@/lib/api/admin-client'
import { VOID_REASONS, type VoidReason } from '@/lib/clients/consent/schemas'

export function VoidDialog({ id, onClose }: { id: number; onClose(): void }): ReactNode {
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
      open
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
