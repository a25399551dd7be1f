import { ChevronDown } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { formatDate, formatFileSize } from '@/lib/platform/i18n/format'
import type { BackupStatus } from '@/lib/transfer/backup/schemas'

export function KeptBackups({ kept }: { kept: BackupStatus['kept'] }): ReactNode {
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
