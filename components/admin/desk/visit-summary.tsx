import { TriangleAlert } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Ltr } from '@/components/ui/ltr'
import { type VisitItem, visitTotals } from '@/lib/booking/visit-totals'
import { formatDate, formatPercent } from '@/lib/i18n/format'
import { useSalonFacts } from '../data/salon-facts'
import { Price } from './price'

interface VisitSummaryProps {
  slot: { date?: string; time?: string; isTaken?: boolean }
  treatments: VisitItem[]
  discountPercent: number
}

/** What pressing Save would book, kept in view above it. */
export function VisitSummary({ slot, treatments, discountPercent }: VisitSummaryProps): ReactNode {
  const t = useTranslations('desk.times')
  const locale = useLocale()
  const { today } = useSalonFacts()
  const { date, time, isTaken } = slot
  const { endTime, price } = visitTotals(treatments, time ?? '00:00', discountPercent)
  const hasTreatments = treatments.length > 0
  const isPast = date !== undefined && date < today()
  const warning = isTaken && time ? t('taken', { time }) : isPast && t('past')
  return (
    <div role="status" className="flex w-full flex-wrap items-baseline justify-between gap-x-3 text-sm">
      <span className="font-semibold">
        {date && formatDate(date, locale, 'short')}
        {date && time && ' · '}
        {time && <Ltr>{hasTreatments ? `${time}–${endTime}` : time}</Ltr>}
      </span>
      {hasTreatments && (
        <span className="font-semibold">
          {discountPercent > 0 && (
            <Ltr className="mx-2 font-normal text-wine">−{formatPercent(discountPercent, locale)}</Ltr>
          )}
          <Price amount={price} />
        </span>
      )}
      {warning && (
        <span className="flex w-full gap-1.5 text-warning">
          <TriangleAlert aria-hidden className="h-lh w-3.5 shrink-0" />
          {warning}
        </span>
      )}
    </div>
  )
}
