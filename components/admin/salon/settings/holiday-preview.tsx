import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { QueryState } from '@/components/admin/kit/query-state'
import { Notice } from '@/components/ui/notice'
import { formatDate } from '@/lib/platform/i18n/format'

/** Lists the days on which a region would close the salon, since only the owner can know whether they are right. */
export function HolidayPreview({ region }: { region: string }): ReactNode {
  const t = useTranslations('holidays')
  const locale = useLocale()
  const holidays = useAdminQuery('GET /admin/holidays', { query: { region } })
  return (
    <Notice>
      <p>{t('checkList')}</p>
      <QueryState query={holidays} failure={t('loadFailed')} empty={<p className="mt-2">{t('empty')}</p>}>
        {(rows) => (
          <dl className="mt-2 grid grid-cols-[auto_1fr] gap-x-4 gap-y-0.5">
            {rows.map(({ date, name }) => (
              <div key={date} className="contents">
                <dt className="font-semibold whitespace-nowrap">{formatDate(date, locale, 'medium')}</dt>
                <dd>
                  <bdi>{name}</bdi>
                </dd>
              </div>
            ))}
          </dl>
        )}
      </QueryState>
    </Notice>
  )
}
