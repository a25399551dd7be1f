import { KeyRound, MonitorOff, Pencil, ShieldCheck, Trash2 } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useCurrentUser } from '@/components/admin/accounts/sign-in/auth-provider'
import { Avatar } from '@/components/admin/kit/avatar'
import { type Column, DataTable } from '@/components/admin/kit/data-table'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { type RowAction, RowActions } from '@/components/admin/kit/row-actions'
import { Badge } from '@/components/ui/badge'
import { Ltr } from '@/components/ui/ltr'
import type { User } from '@/lib/accounts/users/schemas'
import { formatDate, isolateLtr } from '@/lib/platform/i18n/format'
import { dateAt } from '@/lib/platform/time/wall-clock'

const ACTIONS = ['signOut', 'link', 'edit', 'delete'] as const
const ICONS = { signOut: MonitorOff, link: KeyRound, edit: Pencil, delete: Trash2 }
export type UserAction = (typeof ACTIONS)[number]

interface UsersTableProps {
  users: User[]
  onAction(action: UserAction, user: User): void
}

export function UsersTable({ users, onAction }: UsersTableProps): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const { timeZone } = useSalonFacts()
  const ownId = useCurrentUser().id

  function rowAction(action: UserAction, user: User): RowAction | false {
    if (user.id === ownId && action !== 'edit') return false
    const label = t(`users.actions.${action}`, { name: isolateLtr(user.username) })
    return { icon: ICONS[action], label, onClick: () => onAction(action, user) }
  }

  const columns: Column<User>[] = [
    {
      header: t('auth.username'),
      card: 'title',
      cell: ({ id, username, firstName, imageUrl }) => (
        <div className="flex items-center gap-3 py-1 max-md:pb-2">
          <Avatar name={firstName ?? username} imageUrl={imageUrl} />
          <Ltr className="min-w-0 font-semibold wrap-anywhere">{username}</Ltr>
          {id === ownId && <Badge tone="success">{t('users.you')}</Badge>}
        </div>
      ),
    },
    {
      header: t('common.email'),
      wideOnly: true,
      className: 'wrap-anywhere max-md:empty:hidden max-md:before:shrink-0 md:text-muted',
      cell: ({ email }) => email && <Ltr>{email}</Ltr>,
    },
    {
      header: t('common.name'),
      className: 'wrap-anywhere max-md:empty:hidden max-md:before:shrink-0',
      cell: ({ firstName }) => firstName && <bdi>{firstName}</bdi>,
    },
    {
      header: t('users.role'),
      card: 'footer',
      cell: ({ isAdmin, role, therapistId }) => (
        <Badge tone={isAdmin ? 'accent' : 'neutral'}>
          {isAdmin && <ShieldCheck aria-hidden />}
          {t(role === 'therapist' && therapistId === null ? 'users.noColumn' : `admin.roles.${role}`)}
        </Badge>
      ),
    },
    {
      header: t('users.createdAt'),
      className: 'whitespace-nowrap md:text-muted',
      cell: ({ createdAt }) => formatDate(dateAt(Date.parse(createdAt), timeZone), locale, 'medium'),
    },
    {
      header: t('admin.actions'),
      card: 'footer',
      actions: true,
      cell: (user) => <RowActions actions={ACTIONS.map((action) => rowAction(action, user))} />,
    },
  ]

  return <DataTable label={t('users.title')} columns={columns} rows={users} />
}
