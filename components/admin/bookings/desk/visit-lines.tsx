import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import type { Booking } from '@/lib/bookings/core/schemas'
import { formatPercent } from '@/lib/platform/i18n/format'
import { holdsTime } from '@/lib/scheduling/booking-status'
import type { BookedLine } from './lines/edited-lines'
import { Charge, Price } from './price'
import { Saving } from './saving'

interface LineProps {
  line: BookedLine
  /** Whether its therapist also does the line before, which has named her. */
  staysWithHer: boolean
  isWished: boolean
}

function Line({ line, staysWithHer, isWished }: LineProps): ReactNode {
  const t = useTranslations()
  const { time, serviceName, duration, therapistName, price, priceKind, listPrice, listPriceKind } = line
  const hasOwnPrice = price !== listPrice || priceKind !== listPriceKind
  const hasOwnLength = line.agreedDuration !== null && duration !== line.listDuration
  return (
    <li className="flex gap-4 py-2.5">
      <span className="text-muted tabular-nums">{time}</span>
      <div className="min-w-0 flex-1">
        <div className="flex justify-between gap-3">
          <p className="min-w-0 font-semibold wrap-anywhere">{serviceName}</p>
          <Price amount={price} kind={priceKind} />
        </div>
        <div className="flex flex-wrap items-baseline justify-between gap-x-3 text-muted">
          <p>
            {t('common.minutes', { count: duration })}
            {!staysWithHer && (
              <>
                {' · '}
                <bdi>{therapistName}</bdi>
                {isWished && ` (${t('desk.therapist.wish')})`}
              </>
            )}
          </p>
          {(hasOwnPrice || hasOwnLength) && (
            <p className="ms-auto text-xs">
              {t('desk.lines.list')} {hasOwnPrice && <Price amount={listPrice} kind={listPriceKind} />}
              {hasOwnPrice && hasOwnLength && ' · '}
              {hasOwnLength && t('common.minutes', { count: line.listDuration })}
            </p>
          )}
        </div>
      </div>
    </li>
  )
}

/** A booking's lines and what they come to. */
export function VisitLines({ booking }: { booking: Booking }): ReactNode {
  const t = useTranslations()
  const locale = useLocale()
  const { treatments, price, priceKind, saving, discountPercent, discountedPrice, toCharge } = booking
  return (
    <>
      <ol className="divide-y border-y">
        {treatments.map((line, position) => (
          <Line
            key={line.id}
            line={line}
            staysWithHer={line.therapistId === treatments[position - 1]?.therapistId}
            isWished={booking.hasChosenTherapist}
          />
        ))}
      </ol>
      <Saving names={treatments.map(({ combinationName }) => combinationName)} amount={saving} />
      {discountedPrice < price && (
        <p className="flex justify-between gap-4 pt-2.5 text-wine">
          {t('desk.discount.label', { percent: formatPercent(discountPercent, locale) })}
          <Price amount={discountedPrice - price} />
        </p>
      )}
      <p className="flex justify-between gap-4 pt-2.5 text-base font-semibold">
        {t('bookings.total')}
        <Price amount={discountedPrice} kind={priceKind} />
      </p>
      {holdsTime(booking) && toCharge !== discountedPrice && (
        <p className="flex justify-between gap-4 pt-1 text-base font-semibold text-wine">
          {t('desk.bill.toCharge')}
          <Charge toCharge={toCharge} priceKind={priceKind} />
        </p>
      )}
    </>
  )
}
