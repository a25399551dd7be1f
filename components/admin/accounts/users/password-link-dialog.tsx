import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { ShareLink } from '@/components/admin/kit/share-link'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { Switch } from '@/components/ui/switch'
import type { User } from '@/lib/accounts/users/schemas'
import { adminRequest } from '@/lib/api/admin-client'
import { isolateLtr } from '@/lib/platform/i18n/format'

export function PasswordLinkDialog({ user, onClose }: { user: User; onClose(): void }): ReactNode {
  const t = useTranslations()
  const [removeSecondFactor, setRemoveSecondFactor] = useState(false)
  const issue = useAdminMutation({
    send: () =>
      adminRequest('POST /admin/users/password-link', { body: { userId: user.id, removeSecondFactor } }),
    failure: t('users.link.failed'),
  })
  const question = (
    <>
      <Button variant="ghost" onClick={onClose}>
        {t('common.cancel')}
      </Button>
      <Button busy={issue.isPending} onClick={() => issue.mutate()} className="max-sm:grow">
        {t('users.link.create')}
      </Button>
    </>
  )
  return (
    <Dialog
      open
      onClose={onClose}
      size="sm"
      ignoreOutsideTap={issue.isSuccess}
      title={t('users.link.title')}
      description={t('users.link.lead', { name: isolateLtr(user.username) })}
      footer={!issue.data && question}
    >
      {!issue.data && (
        <Switch label={t('codes.lostPhone')} checked={removeSecondFactor} onChange={setRemoveSecondFactor} />
      )}
      {issue.data && (
        <ShareLink url={issue.data.url} hint={t('users.link.private')} message={t('users.link.message')} />
      )}
    </Dialog>
  )
}
