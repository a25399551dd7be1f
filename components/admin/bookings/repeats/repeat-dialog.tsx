import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { useSessions } from '@/components/admin/bookings/courses/use-courses'
import type { BookingDialogProps } from '@/components/admin/bookings/desk/change-dialog'
import { whenText } from '@/components/admin/bookings/desk/when-text'
import { PlanVisitsDialog } from '@/components/admin/bookings/plans/plan-visits-dialog'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { Field } from '@/components/ui/field'
import { Select } from '@/components/ui/select'
import { adminRequest } from '@/lib/api/admin-client'
import { MAX_REPEATS, MAX_WEEKS, type RepeatsQuery, USUAL_REPEATS } from '@/lib/bookings/repeats/schemas'
import { isolate } from '@/lib/platform/i18n/format'
import { useSeries } from './use-series'

function options(max: number, label: (count: number) => string = String): ReactNode {
  return Array.from({ length: max }, (_, index) => (
    <option key={index} value={index + 1}>
      {label(index + 1)}
    </option>
  ))
}

/** Books a visit again every so many weeks, or adds to its series. */
export function RepeatDialog({ booking, onClose }: BookingDialogProps): ReactNode {
  const t = useTranslations('repeats')
  const locale = useLocale()
  const { id, name, clientId, treatments, version } = booking
  const params = { id }
  const [query, setQuery] = useState<RepeatsQuery>(USUAL_REPEATS)
  const proposal = useAdminQuery('GET /admin/bookings/{id}/repeats', {
    params,
    query,
    fresh: true,
    keepPrevious: true,
  })
  const firstNumber = Math.max(1, useSeries(booking).length) + 1
  const hers = useSessions(clientId).filter((each) =>
    treatments.some(({ serviceId }) => serviceId === each.serviceId),
  )
  const ask = (changes: Partial<RepeatsQuery>): void => setQuery({ ...query, ...changes })

  return (
    <PlanVisitsDialog
      title={t('title')}
      description={`${isolate(name)} · ${whenText(booking, locale)}`}
      asked={query}
      proposal={proposal}
      frame={{ firstNumber, hers }}
      onProposeFrom={ask}
      send={(plan) =>
        adminRequest('POST /admin/bookings/{id}/repeats', { params, body: { ...plan, version } })
      }
      onClose={onClose}
    >
      <div className="mb-2 grid grid-cols-[4fr_3fr] items-end gap-2">
        <Field label={t('rhythm')}>
          <Select value={query.weeks} onChange={({ target }) => ask({ weeks: Number(target.value) })}>
            {options(MAX_WEEKS, (count) => t('every', { count }))}
          </Select>
        </Field>
        <Field label={t('count')}>
          <Select value={query.count} onChange={({ target }) => ask({ count: Number(target.value) })}>
            {options(MAX_REPEATS)}
          </Select>
        </Field>
      </div>
    </PlanVisitsDialog>
  )
}
