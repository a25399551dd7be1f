import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { adminRequest } from '@/lib/api/admin-client'
import type { Membership } from '@/lib/clients/memberships/schemas'
import { isolate, isolateLtr } from '@/lib/platform/i18n/format'
import { UpcomingSwitch } from './upcoming-switch'

interface RevokeDialogProps {
  membership: Pick<Membership, 'id' | 'membershipNumber' | 'clientId' | 'name'>
  onClose(): void
}

export function RevokeDialog({ membership, onClose }: RevokeDialogProps): ReactNode {
  const t = useTranslations('memberships.revoke')
  const { id, membershipNumber, clientId, name } = membership
  // Upcoming bookings keep their discount by default, because the client has been told those prices.
  const [removeFromUpcoming, setRemoving] = useState(false)
  const revoke = useAdminMutation({
    send: () =>
      adminRequest('POST /admin/memberships/{id}/revoke', { params: { id }, body: { removeFromUpcoming } }),
    success: t('done'),
    failure: t('failed'),
    onSuccess: onClose,
  })

  return (
    <ConfirmDialog
      onClose={onClose}
      title={t('title')}
      description={t('description', { name: isolate(name), number: isolateLtr(membershipNumber) })}
      confirmLabel={t('action')}
      busy={revoke.isPending}
      onConfirm={() => revoke.mutate()}
    >
      <UpcomingSwitch
        clientId={clientId}
        label={t('remove')}
        isAffected={({ discountPercent }) => discountPercent > 0}
        checked={removeFromUpcoming}
        onChange={setRemoving}
      />
    </ConfirmDialog>
  )
}
