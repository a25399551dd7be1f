import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { FactList } from '@/components/admin/kit/fact-list'
import { Panel } from '@/components/admin/kit/panel'
import { Notice } from '@/components/ui/notice'
import { formatAge, formatDate, formatFileSize } from '@/lib/platform/i18n/format'
import { DAILY_KEPT } from '@/lib/transfer/backup/rotation'
import { useBackupStatus } from './use-backup-status'

/** Shows the last good off-site copy. A salon without BACKUP_URL sees nothing. */
export function OffSitePanel(): ReactNode {
  const t = useTranslations('backup')
  const locale = useLocale()
  const offSite = useBackupStatus().data?.offSite
  if (!offSite) return null
  const { place, latest, isOverdue, failure } = offSite
  return (
    <Panel title={t('offSite.title')}>
      <p className="heading text-2xl">
        {latest ? t('offSite.last', { age: formatAge(latest.ageMinutes, locale) }) : t('offSite.notYet')}
      </p>
      <p className="mt-1 mb-3 text-sm text-muted">{t('offSite.hint', { kept: DAILY_KEPT })}</p>
      {(failure ?? isOverdue) && (
        <Notice tone={isOverdue ? 'danger' : 'warning'} className="mb-3">
          {[
            isOverdue && t('offSite.overdue'),
            failure && t(`offSite.failures.${failure}`),
            t('offSite.advice'),
          ]
            .filter(Boolean)
            .join(' ')}
        </Notice>
      )}
      <div className="border-t">
        <FactList
          facts={[
            [
              t('offSite.made'),
              latest && t('moment', { date: formatDate(latest.date, locale, 'medium'), time: latest.time }),
            ],
            [t('offSite.size'), latest && formatFileSize(latest.bytes, locale)],
            [
              t('offSite.place'),
              <bdi key="place" dir="ltr" className="wrap-anywhere">
                {place.replace(/^https:\/\//, '')}
              </bdi>,
            ],
          ]}
        />
      </div>
    </Panel>
  )
}
