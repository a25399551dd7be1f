import { CalendarCheck } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { IntervalWarning } from '@/components/admin/bookings/courses/interval-warning'
import { useShortIntervals } from '@/components/admin/bookings/courses/use-courses'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { useAdminPage } from '@/components/admin/kit/data/use-admin-query'
import type { Booking } from '@/lib/bookings/core/schemas'
import { addDays } from '@/lib/platform/time/dates'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import { isOpen } from '@/lib/scheduling/booking-status'
import { WeekChips } from '../book-again'
import { Chip } from '../chip'
import { LoadFailure } from '../load-failure'
import { NewBookingDialog } from '../new-booking-dialog'
import { whenText } from '../when-text'
import type { NextVisit } from './use-next-visit'

function BookedNext({ clientId }: { clientId: number }): ReactNode {
  const t = useTranslations('desk.complete')
  const locale = useLocale()
  const from = addDays(useSalonFacts().today(), 1)
  const { data } = useAdminPage('GET /admin/bookings', { query: { clientId, from }, page: 1, fresh: true })
  const next = data?.items.find(isOpen)
  return (
    <p role="status" className="flex min-h-5 gap-2 text-sm">
      {next && <CalendarCheck aria-hidden className="h-lh w-4 shrink-0 text-wine" />}
      {data && (next ? t('next', { when: whenText(next, locale) }) : t('noNext'))}
    </p>
  )
}

function bringIntoView(choice: HTMLElement | null): void {
  choice?.scrollIntoView({ block: 'nearest' })
}

interface NextVisitFieldProps {
  booking: Booking
  serviceIds: number[]
  next: NextVisit
}

/** Says whether the guest has a next visit, and chooses one that is booked as this one is completed. */
export function NextVisitField({ booking, serviceIds, next }: NextVisitFieldProps): ReactNode {
  const t = useTranslations('desk')
  const locale = useLocale()
  const [formStart, setFormStart] = useState<WallClock>()
  const { weeks, wish, others, start, therapistId } = next

  function openForm(when: WallClock): void {
    setFormStart(when)
    next.chooseWeeks(null)
  }

  const otherTime = wish && (
    <button
      type="button"
      onClick={() => openForm(start ?? wish)}
      className="-my-3 min-h-11 shrink-0 rounded-control text-sm font-semibold text-wine hover:underline"
    >
      {t('complete.otherTime')}
    </button>
  )
  return (
    <div className="flex flex-col gap-2 border-t pt-4">
      {booking.clientId && <BookedNext clientId={booking.clientId} />}
      <WeekChips
        chosen={weeks}
        action={otherTime}
        onTap={(count) => next.chooseWeeks(count === weeks ? null : count)}
      />
      {wish && others && (
        <div ref={bringIntoView} className="flex scroll-my-4 flex-wrap gap-1.5 *:grow">
          <p role="alert" className="w-full text-sm text-warning">
            {t('complete.taken', { when: whenText(wish, locale) })}{' '}
            {others.length === 0 && t('complete.nothingNear')}
          </p>
          {others.map((other) => (
            <Chip
              key={other.date + other.time}
              aria-pressed={other.date === start?.date && other.time === start.time}
              onClick={() => next.chooseStart(other)}
            >
              {other.date === wish.date ? other.time : whenText(other, locale)}
            </Chip>
          ))}
        </div>
      )}
      {wish && <LoadFailure query={next.query}>{t('times.failed')}</LoadFailure>}
      {formStart && (
        <NewBookingDialog
          keepsDay
          initial={{ ...booking, ...formStart, serviceIds, therapistId }}
          onClose={() => setFormStart(undefined)}
        />
      )}
    </div>
  )
}

/** Names the visit that completing would book, above that button. */
export function NextVisitSummary({ booking, serviceIds, next: { start } }: NextVisitFieldProps): ReactNode {
  const t = useTranslations('desk.complete')
  const locale = useLocale()
  const short = useShortIntervals(booking.clientId, { date: start?.date, serviceIds })
  if (!start) return null
  return (
    <>
      <IntervalWarning short={short} className="w-full" />
      <p role="status" className="-mt-1 mb-1.5 flex w-full gap-2 text-sm font-semibold">
        <CalendarCheck aria-hidden className="h-lh w-4 shrink-0 text-wine" />
        {t('alsoBooks', { when: whenText(start, locale) })}
      </p>
    </>
  )
}
