'use client'

import { ChevronDown } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import Link from 'next/link'
import { type ReactNode, useState } from 'react'
import { BackLink } from '@/components/admin/kit/back-link'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { FactList } from '@/components/admin/kit/fact-list'
import { PageHeader } from '@/components/admin/kit/page-header'
import { Panel } from '@/components/admin/kit/panel'
import { QueryState } from '@/components/admin/kit/query-state'
import { Button } from '@/components/ui/button'
import { buttonClass } from '@/components/ui/button-class'
import { ConfirmDialog } from '@/components/ui/confirm-dialog'
import { Notice } from '@/components/ui/notice'
import { EmptyState } from '@/components/ui/states'
import { adminRequest } from '@/lib/api/admin-client'
import { formatDate, formatNumber } from '@/lib/platform/i18n/format'
import { DAILY_KEPT } from '@/lib/transfer/backup/rotation'
import type { Hold } from '@/lib/transfer/upkeep/schemas'

function NamedClients({ hold: { clients, due } }: { hold: Hold }): ReactNode {
  const t = useTranslations('retentionHold')
  if (clients.length === 0) return null
  const isAll = due.some(({ kind, count }) => kind === 'clients' && count === clients.length)
  return (
    <details className="group border-t text-sm">
      <summary className="flex min-h-11 cursor-pointer list-none items-center justify-between gap-4 font-semibold text-wine">
        {isAll ? t('names') : t('firstNames', { number: String(clients.length) })}
        <ChevronDown aria-hidden className="size-4 group-open:rotate-180" />
      </summary>
      <ul className="mb-3 grid gap-x-4 rounded-control bg-ivory px-3 sm:grid-cols-2">
        {clients.map(({ id, name }) => (
          <li key={id} className="min-w-0">
            <Link
              href={`/admin/clients/${id}`}
              prefetch={false}
              className="flex min-h-11 items-center hover:underline"
            >
              <bdi className="truncate">{name}</bdi>
            </Link>
          </li>
        ))}
      </ul>
    </details>
  )
}

/** Asks about the counts that stood when the dialog opened, so that a reload behind it cannot widen the yes. */
function AgreeDialog({ hold, onClose }: { hold: Hold; onClose(): void }): ReactNode {
  const t = useTranslations('retentionHold')
  const locale = useLocale()
  const counts = Object.fromEntries(hold.due.map(({ kind, count }) => [kind, count]))
  const agree = useAdminMutation({
    send: () =>
      adminRequest('POST /admin/retention-hold', { body: { counts, withoutBackup: hold.hasBackupFailed } }),
    success: t('started'),
    failure: t('failed'),
  })
  return (
    <ConfirmDialog
      title={t('question')}
      description={t(hold.hasBackupFailed ? 'confirmWithoutBackup' : 'confirm', {
        today: formatDate(hold.today, locale),
      })}
      confirmLabel={t('yes')}
      busy={agree.isPending}
      onClose={onClose}
      onConfirm={() => agree.mutate(undefined, { onSettled: onClose })}
    />
  )
}

function HeldPanel({ hold }: { hold: Hold }): ReactNode {
  const t = useTranslations('retentionHold')
  const locale = useLocale()
  const [asked, setAsked] = useState<Hold | null>(null)
  const { reason, hasBackupFailed, today, lastSeenOn, due } = hold
  const dates = {
    today: formatDate(today, locale, 'medium'),
    before: formatDate(lastSeenOn, locale, 'medium'),
  }
  return (
    <div className="flex flex-col gap-3 md:gap-4">
      {reason !== 'noBackup' && <Notice tone="warning">{t(`reasons.${reason}`, dates)}</Notice>}
      {hasBackupFailed && <Notice tone="danger">{t('reasons.noBackup')}</Notice>}
      <Panel title={t('due')}>
        <div className="border-b">
          <FactList
            facts={due.map(({ kind, count, total }) => [
              t(`kinds.${kind}`),
              t('share', { number: formatNumber(count, locale), total: formatNumber(total, locale) }),
            ])}
          />
          <NamedClients hold={hold} />
        </div>
        {!hasBackupFailed && (
          <p className="mt-3 text-sm text-muted">{t('backupFirst', { days: String(DAILY_KEPT) })}</p>
        )}
        <div className="mt-4 flex gap-3 max-sm:flex-col">
          <Button variant="danger" onClick={() => setAsked(hold)}>
            {t(hasBackupFailed ? 'removeAnyway' : 'remove')}
          </Button>
          {reason !== 'clock' && (
            <Link
              href={hasBackupFailed ? '/admin/data' : '/admin/settings?section=retention'}
              prefetch={false}
              className={buttonClass({ variant: 'secondary' })}
            >
              {t(hasBackupFailed ? 'toBackup' : 'toPeriods')}
            </Link>
          )}
        </div>
      </Panel>
      {asked && <AgreeDialog hold={asked} onClose={() => setAsked(null)} />}
    </div>
  )
}

export function RetentionScreen(): ReactNode {
  const t = useTranslations('retentionHold')
  const dashboard = useTranslations('dashboard')
  const query = useAdminQuery('GET /admin/retention-hold', { fresh: true })
  return (
    <div className="max-w-2xl">
      <BackLink to="/admin/dashboard">{dashboard('title')}</BackLink>
      <PageHeader title={t('title')} subtitle={t('subtitle')} />
      <QueryState query={query} failure={t('loadFailed')}>
        {({ hold }) =>
          hold ? <HeldPanel hold={hold} /> : <EmptyState title={t('none')} hint={t('noneHint')} />
        }
      </QueryState>
    </div>
  )
}
