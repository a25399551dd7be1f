import { useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import type { User } from '@/lib/accounts/users/schemas'
import { adminRequest } from '@/lib/api/admin-client'
import { isolateLtr } from '@/lib/platform/i18n/format'

export function DeleteUserDialog({ user, onClose }: { user: User; onClose(): void }): ReactNode {
  const t = useTranslations('users')
  const remove = useAdminMutation({
    send: () =>
      adminRequest('POST /admin/users/delete', { body: { userId: user.id, version: user.version } }),
    success: t('deleted'),
    failure: t('deleteFailed'),
    onSuccess: onClose,
  })
  return (
    <ConfirmDialog
      open
      onClose={onClose}
      title={t('delete')}
      description={t('deleteWarning', { name: isolateLtr(user.username) })}
      confirmLabel={t('delete')}
      onConfirm={() => remove.mutate()}
      busy={remove.isPending}
    />
  )
}
