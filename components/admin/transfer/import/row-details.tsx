import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { formatBirthday } from '@/lib/clients/records/birthday'
import { formatDate, formatPrice, isolateLtr } from '@/lib/platform/i18n/format'
import { formatPhone } from '@/lib/platform/text/phone'
import { BOOKING_STATUSES } from '@/lib/scheduling/booking-status'
import type { RowReport } from '@/lib/transfer/import/schemas'

/** A row's values as they were understood, so that a wrong reading shows before it is stored. */
export function RowDetails({ values }: Pick<RowReport, 'values'>): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const { currency } = useSalonFacts()

  function shown(field: string, value: string): string {
    if (field === 'phone' || field === 'secondPhone') return isolateLtr(formatPhone(value))
    if (field === 'birthday') return formatBirthday(value, locale)
    if (field === 'date') return formatDate(value, locale, 'medium')
    if (field === 'price') return formatPrice(Number(value), currency, locale)
    if (field === 'duration') return t('common.minutes', { count: Number(value) })
    if (field !== 'status') return value
    const status = BOOKING_STATUSES.find((each) => each === value)
    return t(status ? `bookings.statuses.${status}` : 'bookings.reasons.no-show')
  }

  const facts = Object.entries(values).filter(
    ([field, value]) => field !== 'name' && field !== 'slug' && value !== null && value !== '',
  )
  return (
    <p className="flex flex-wrap gap-x-3 text-muted">
      {facts.map(([field, value]) => (
        <bdi key={field} className="max-w-64 truncate">
          {shown(field, String(value))}
        </bdi>
      ))}
    </p>
  )
}
