import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useCan } from '@/components/admin/accounts/sign-in/auth-provider'
import { useScheduleEdit } from '@/components/admin/bookings/affected/use-schedule-edit'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { QueryState } from '@/components/admin/kit/query-state'
import { Badge } from '@/components/ui/badge'
import { Button } from '@/components/ui/button'
import { EmptyState } from '@/components/ui/states'
import { adminRequest } from '@/lib/api/admin-client'
import { formatDate, isolate, isolateLtr } from '@/lib/platform/i18n/format'
import type { Holiday } from '@/lib/salon/hours/schemas'
import { rangesText } from '@/lib/scheduling/time-ranges'

function HolidayRow({ holiday: { date, name, isOpen, hours } }: { holiday: Holiday }): ReactNode {
  const t = useTranslations('holidays')
  const locale = useLocale()
  const canEdit = useCan('hours:write')
  const toggle = useScheduleEdit({
    send: () => adminRequest('PUT /admin/holidays/{date}', { params: { date }, body: { isOpen: !isOpen } }),
    success: t(isOpen ? 'nowClosed' : 'nowOpen', { name: isolate(name) }),
    failure: t('failed'),
  })
  const isWorkday = hours.length > 0
  const action = t(isOpen ? 'close' : 'open')

  return (
    <li className="flex items-center gap-3 py-2.5 text-sm">
      <div className="flex min-w-0 grow flex-wrap items-center justify-between gap-x-3 gap-y-1">
        <p className="max-sm:basis-full">
          <bdi className="font-semibold">{name}</bdi>
          <span className="block text-muted">{formatDate(date, locale)}</span>
        </p>
        {isOpen && isWorkday ? (
          <Badge tone="success">{t('isOpen', { hours: isolateLtr(rangesText(hours)) })}</Badge>
        ) : (
          <Badge>{t(isWorkday ? 'isClosed' : 'closedAnyway')}</Badge>
        )}
      </div>
      {canEdit && (
        <div className="w-22 shrink-0 sm:w-26">
          {(isWorkday || isOpen) && (
            <Button
              variant="secondary"
              size="sm"
              aria-label={`${action}: ${name}, ${formatDate(date, locale, 'medium')}`}
              busy={toggle.isPending}
              onClick={() => toggle.mutate()}
              className="w-full px-2!"
            >
              {action}
            </Button>
          )}
        </div>
      )}
    </li>
  )
}

export function HolidaysView(): ReactNode {
  const t = useTranslations('holidays')
  const holidays = useAdminQuery('GET /admin/holidays', { fresh: true })
  return (
    <QueryState
      query={holidays}
      failure={t('loadFailed')}
      empty={<EmptyState title={t('empty')} hint={t('emptyHint')} />}
    >
      {(rows) => (
        <div className="max-w-3xl">
          <p className="mb-4 text-sm text-muted">{t('lead')}</p>
          <ul aria-label={t('title')} className="divide-y rounded-panel border bg-paper px-4 py-1 md:px-6">
            {rows.map((holiday) => (
              <HolidayRow key={holiday.date} holiday={holiday} />
            ))}
          </ul>
        </div>
      )}
    </QueryState>
  )
}
