import { clsx } from 'clsx'
import { ChevronRight, DatabaseBackup, TriangleAlert } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { formatAge } from '@/lib/platform/i18n/format'
import type { BackupMoment } from '@/lib/transfer/backup/schemas'
import { useBackupStatus } from './use-backup-status'

/** Says how old the last backup is: as a warning while something is wrong, and otherwise as a quiet note. */
export function BackupAge({ as }: { as: 'warning' | 'note' }): ReactNode {
  const t = useTranslations('backup')
  const locale = useLocale()
  const status = useBackupStatus().data
  const isWarning = as === 'warning'
  if (!status) return null
  const { latest, failure, offSite } = status
  const isLocalWrong = failure !== null || status.isOverdue
  const isOffSiteWrong = offSite !== null && (offSite.failure !== null || offSite.isOverdue)
  if (isWarning !== (isLocalWrong || isOffSiteWrong)) return null
  const ageOf = ({ ageMinutes }: BackupMoment): { age: string } => ({ age: formatAge(ageMinutes, locale) })
  // The copy that survives the server says more, unless the trouble is with the server's own backups.
  const [trouble, age] =
    offSite && !failure && (isOffSiteWrong || !isLocalWrong)
      ? [
          isOffSiteWrong && t(offSite.isOverdue ? 'offSite.overdue' : 'offSite.failed'),
          offSite.latest
            ? t(isOffSiteWrong ? 'offSite.last' : 'offSite.age', ageOf(offSite.latest))
            : t('offSite.none'),
        ]
      : [failure && t('failed'), latest ? t('age', ageOf(latest)) : t('none')]
  const Icon = isWarning ? TriangleAlert : DatabaseBackup
  return (
    <Link
      href="/admin/data"
      prefetch={false}
      className={clsx(
        'flex min-h-12 items-center gap-3 rounded-panel px-4 py-2.5 text-sm hover:underline [&_svg]:size-4.5 [&_svg]:shrink-0',
        isWarning ? 'mb-3 bg-warning-tint font-semibold text-warning md:mb-4' : 'border text-muted md:px-6',
      )}
    >
      <Icon aria-hidden />
      <span className="grow">
        {trouble && `${trouble} `}
        <span className={clsx(trouble && 'block font-normal')}>{age}</span>
      </span>
      <ChevronRight aria-hidden className="rtl:-scale-x-100" />
    </Link>
  )
}
