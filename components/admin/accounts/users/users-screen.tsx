'use client'

import { Plus } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { PageHeader } from '@/components/admin/kit/page-header'
import { QueryState } from '@/components/admin/kit/query-state'
import { Button } from '@/components/ui/button'
import { DeleteUserDialog } from './delete-user-dialog'
import { PasswordLinkDialog } from './password-link-dialog'
import { UserDialog } from './user-dialog'
import { type UserAction, UsersTable } from './users-table'

export function UsersScreen(): ReactNode {
  const t = useTranslations('users')
  const users = useAdminQuery('GET /admin/users', { fresh: true })
  const [task, setTask] = useState<{ action: UserAction | 'add'; userId?: number }>()
  const user = users.data?.find(({ id }) => id === task?.userId)
  const close = (): void => setTask(undefined)

  const add = (
    <Button onClick={() => setTask({ action: 'add' })}>
      <Plus aria-hidden />
      {t('add')}
    </Button>
  )
  return (
    <>
      <PageHeader title={t('title')} subtitle={t('lead')} action={add} />
      <QueryState query={users} failure={t('loadFailed')}>
        {(rows) => <UsersTable users={rows} onAction={(action, { id }) => setTask({ action, userId: id })} />}
      </QueryState>
      {task?.action === 'add' && <UserDialog onClose={close} />}
      {user && task?.action === 'edit' && <UserDialog user={user} onClose={close} />}
      {user && task?.action === 'link' && <PasswordLinkDialog user={user} onClose={close} />}
      {user && task?.action === 'delete' && <DeleteUserDialog user={user} onClose={close} />}
    </>
  )
}
