'use client'

import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { AddButton } from '@/components/admin/kit/add-button'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { PageHeader } from '@/components/admin/kit/page-header'
import { QueryState } from '@/components/admin/kit/query-state'
import { ShareLink } from '@/components/admin/kit/share-link'
import { Button } from '@/components/ui/button'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { Dialog } from '@/components/ui/dialog'
import { Switch } from '@/components/ui/switch'
import type { User } from '@/lib/accounts/users/schemas'
import { adminRequest } from '@/lib/api/admin-client'
import { isolateLtr } from '@/lib/platform/i18n/format'
import { UserDialog } from './user-dialog'
import { type UserAction, UsersTable } from './users-table'

function DeleteUserDialog({ user, onClose }: { user: User; onClose(): void }): ReactNode {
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
      onClose={onClose}
      title={t('delete')}
      description={t('deleteWarning', { name: isolateLtr(user.username) })}
      confirmLabel={t('delete')}
      onConfirm={() => remove.mutate()}
      busy={remove.isPending}
    />
  )
}

function SignOutDialog({ user, onClose }: { user: User; onClose(): void }): ReactNode {
  const t = useTranslations('users.signOut')
  const signOut = useAdminMutation({
    send: () => adminRequest('POST /admin/users/sign-out', { body: { userId: user.id } }),
    success: t('done'),
    failure: t('failed'),
    onSuccess: onClose,
  })
  return (
    <ConfirmDialog
      onClose={onClose}
      title={t('title')}
      description={t('lead', { name: isolateLtr(user.username) })}
      confirmLabel={t('title')}
      variant="primary"
      onConfirm={() => signOut.mutate()}
      busy={signOut.isPending}
    />
  )
}

function PasswordLinkDialog({ user, onClose }: { user: User; onClose(): void }): ReactNode {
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

export function UsersScreen(): ReactNode {
  const t = useTranslations('users')
  const users = useAdminQuery('GET /admin/users', { fresh: true })
  const [task, setTask] = useState<{ action: UserAction | 'add'; userId?: number }>()
  const user = users.data?.find(({ id }) => id === task?.userId)
  const close = (): void => setTask(undefined)

  const add = <AddButton onClick={() => setTask({ action: 'add' })} label={t('add')} />
  return (
    <>
      <PageHeader title={t('title')} subtitle={t('lead')} action={add} />
      <QueryState query={users} failure={t('loadFailed')}>
        {(rows) => <UsersTable users={rows} onAction={(action, { id }) => setTask({ action, userId: id })} />}
      </QueryState>
      {task?.action === 'add' && <UserDialog onClose={close} />}
      {user && task?.action === 'edit' && <UserDialog user={user} onClose={close} />}
      {user && task?.action === 'signOut' && <SignOutDialog user={user} onClose={close} />}
      {user && task?.action === 'link' && <PasswordLinkDialog user={user} onClose={close} />}
      {user && task?.action === 'delete' && <DeleteUserDialog user={user} onClose={close} />}
    </>
  )
}
