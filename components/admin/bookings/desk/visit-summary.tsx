import { TriangleAlert } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useHasPassed } from '@/components/admin/kit/data/use-salon-time'
import { Ltr } from '@/components/ui/ltr'
import { discountedMills } from '@/lib/bookings/core/prices'
import { formatDate, formatPercent } from '@/lib/platform/i18n/format'
import { fromMills, toMills } from '@/lib/platform/money/mills'
import { DAY_MINUTES, toMinutes, toTime } from '@/lib/platform/time/dates'
import { visitMinutes } from '@/lib/scheduling/lengths'
import type { Length } from '@/lib/scheduling/types'
import { Price } from './price'

interface VisitSummaryProps {
  slot: { date?: string; time?: string; isTaken?: boolean; therapistName?: string }
  treatments: (Length & { price: number })[]
  discountPercent: number
}

/** Sums up the visit that Save would book, above that button. */
export function VisitSummary({ slot, treatments, discountPercent }: VisitSummaryProps): ReactNode {
  const t = useTranslations('desk.times')
  const locale = useLocale()
  const { currency } = useSalonFacts()
  const hasPassed = useHasPassed()
  const { date, time, isTaken, therapistName } = slot
  const endTime = toTime((toMinutes(time ?? '00:00') + visitMinutes(treatments)) % DAY_MINUTES)
  const lines = treatments.map(({ price }) => ({ listPriceMills: toMills(price) }))
  const price = fromMills(discountedMills(lines, discountPercent, currency))
  const hasTreatments = treatments.length > 0
  const warning = [isTaken && time && t('taken', { time }), hasPassed(slot) && t('past')]
    .filter(Boolean)
    .join(' ')
  return (
    <div role="status" className="-mt-1.5 flex min-h-10 w-full items-start justify-between gap-3 text-sm/5">
      <div className="min-w-0">
        <p className="font-semibold">
          {date && formatDate(date, locale, 'short')}
          {date && time && ' · '}
          {time && <Ltr>{hasTreatments ? `${time}–${endTime}` : time}</Ltr>}
        </p>
        <p className="flex flex-wrap gap-x-2 text-muted">
          {therapistName && <bdi>{therapistName}</bdi>}
          {warning && (
            <span className="flex gap-1.5 text-warning">
              <TriangleAlert aria-hidden className="h-lh w-3.5 shrink-0" />
              {warning}
            </span>
          )}
        </p>
      </div>
      {hasTreatments && (
        <p className="flex flex-col items-end font-semibold">
          <Price amount={price} />
          {discountPercent > 0 && (
            <Ltr className="font-normal text-wine">−{formatPercent(discountPercent, locale)}</Ltr>
          )}
        </p>
      )}
    </div>
  )
}
