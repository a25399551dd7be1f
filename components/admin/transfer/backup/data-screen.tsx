'use client'

import { ChevronDown, Download, Upload } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { FactList } from '@/components/admin/kit/fact-list'
import { PageHeader } from '@/components/admin/kit/page-header'
import { Panel } from '@/components/admin/kit/panel'
import { QueryState } from '@/components/admin/kit/query-state'
import { ExportPanel } from '@/components/admin/transfer/export/export-panel'
import { useDownload } from '@/components/admin/transfer/export/use-download'
import { Button } from '@/components/ui/button'
import { buttonClass } from '@/components/ui/button-class'
import { Notice } from '@/components/ui/notice'
import { formatAge, formatDate, formatFileSize } from '@/lib/platform/i18n/format'
import { DAILY_KEPT } from '@/lib/transfer/backup/rotation'
import type { BackupStatus } from '@/lib/transfer/backup/schemas'
import { OffSitePanel } from './off-site-panel'
import { useBackupStatus } from './use-backup-status'

function KeptBackups({ kept }: { kept: BackupStatus['kept'] }): ReactNode {
  const t = useTranslations('backup')
  const locale = useLocale()
  if (kept.length === 0) return null
  return (
    <details className="group border-t text-sm">
      <summary className="flex min-h-11 cursor-pointer list-none items-center justify-between gap-4">
        <span className="grow text-muted">{t('kept')}</span>
        <span className="font-medium">{kept.length}</span>
        <ChevronDown aria-hidden className="-ms-2 size-4 text-wine group-open:rotate-180" />
      </summary>
      <ul className="mb-2 divide-y rounded-control bg-ivory px-3">
        {kept.map(({ name, date, time, occasion, bytes }) => (
          <li key={name} className="flex flex-wrap justify-between gap-x-4 py-2">
            <span className="font-medium">
              {t('moment', { date: formatDate(date, locale, 'medium'), time })}
            </span>
            <span className="text-muted">
              {t(`occasions.${occasion}`)} · {formatFileSize(bytes, locale)}
            </span>
          </li>
        ))}
      </ul>
    </details>
  )
}

function Status({ status }: { status: BackupStatus }): ReactNode {
  const t = useTranslations('backup')
  const locale = useLocale()
  const { isAutomatic, latest, isOverdue, failure, lastTaken, kept, offSite } = status
  const taken =
    lastTaken && t('moment', { date: formatDate(lastTaken.date, locale, 'medium'), time: lastTaken.time })
  return (
    <>
      <p className="heading text-2xl">
        {latest ? t('age', { age: formatAge(latest.ageMinutes, locale) }) : t('none')}
      </p>
      <p className="mt-1 mb-3 text-sm text-muted">
        {offSite
          ? t(isAutomatic ? 'offSite.alsoHere' : 'offSite.onlyThere', { kept: DAILY_KEPT })
          : t(isAutomatic ? 'automatic' : 'byHand', { kept: DAILY_KEPT })}
      </p>
      {(failure ?? isOverdue) && (
        <Notice tone={failure ? 'danger' : 'warning'} className="mb-3">
          {failure ? `${t('failed')} ${t(`failures.${failure}`)}` : t('overdue')}
        </Notice>
      )}
      <div className="border-y">
        <FactList facts={[[t('lastTaken'), taken ?? t('never')]]} />
        <KeptBackups kept={kept} />
      </div>
    </>
  )
}

function BackupPanel(): ReactNode {
  const t = useTranslations('backup')
  const status = useBackupStatus()
  const download = useDownload('GET /admin/backup')
  return (
    <Panel title={t('title')}>
      <QueryState query={status} failure={t('loadFailed')}>
        {(data) => <Status status={data} />}
      </QueryState>
      <Button
        busy={download.isPending}
        onClick={() => download.mutate(undefined)}
        className="mt-4 max-md:w-full"
      >
        {!download.isPending && <Download aria-hidden />}
        {t('download')}
      </Button>
      <p className="mt-3 text-sm text-muted">{t('keepSafe')}</p>
      <p className="mt-2 text-sm text-muted">
        {t.rich('restore', {
          command: () => (
            <code dir="ltr" className="rounded bg-blush px-1.5 py-0.5 text-xs whitespace-nowrap text-ink">
              almas restore
            </code>
          ),
        })}
      </p>
    </Panel>
  )
}

export function DataScreen(): ReactNode {
  const t = useTranslations('backup.screen')
  return (
    <>
      <PageHeader title={t('title')} subtitle={t('subtitle')} />
      <div className="grid items-start gap-3 md:gap-4 xl:grid-cols-2 xl:grid-rows-[auto_1fr]">
        <div className="grid min-w-0 grid-cols-1 gap-3 md:gap-4">
          <BackupPanel />
          <OffSitePanel />
        </div>
        <div className="min-w-0 xl:row-span-2">
          <ExportPanel />
        </div>
        <Panel title={t('import')}>
          <p className="text-sm text-muted">{t('importHint')}</p>
          <Link
            href="/admin/import"
            prefetch={false}
            className={buttonClass({ variant: 'secondary', className: 'mt-4 max-md:w-full' })}
          >
            <Upload aria-hidden />
            {t('importFile')}
          </Link>
        </Panel>
      </div>
    </>
  )
}
