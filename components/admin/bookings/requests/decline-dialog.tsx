import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { Switch } from '@/components/ui/switch'
import { showToast } from '@/components/ui/toast'
import { adminRequest } from '@/lib/api/admin-client'

interface DeclineDialogProps {
  ids: number[]
  /** The requests come from the flagged list, so their senders get no mail unless staff ask for it. */
  isSuspect: boolean
  onClose(): void
  onDeclined(): void
}

export function DeclineDialog({ ids, isSuspect, onClose, onDeclined }: DeclineDialogProps): ReactNode {
  const t = useTranslations('junk')
  const { isMailOn } = useSalonFacts()
  const [notify, setNotify] = useState(isMailOn && !isSuspect)
  const { mutate, isPending } = useAdminMutation({
    send: () => adminRequest('POST /admin/bookings/decline', { body: { ids, notify } }),
    failure: t('failed'),
    onSuccess({ declinedIds, skippedIds }) {
      showToast({
        title: t('declined', { count: declinedIds.length }),
        description: skippedIds.length > 0 ? t('skipped', { count: skippedIds.length }) : undefined,
      })
      onDeclined()
      onClose()
    },
  })
  return (
    <ConfirmDialog
      open
      onClose={onClose}
      title={t('question', { count: ids.length })}
      description={t('warning')}
      confirmLabel={t('decline')}
      busy={isPending}
      onConfirm={() => mutate()}
    >
      {isMailOn && <Switch label={t('notify')} checked={notify} onChange={setNotify} />}
      <p className="text-sm text-muted">{t(isMailOn ? 'notifyHint' : 'mailOff')}</p>
    </ConfirmDialog>
  )
}
