import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useEffect, useRef } from 'react'
import { useLoad } from '@/components/public/data/use-load'
import { TimeChip } from '@/components/shared/time-chip'
import { Spinner } from '@/components/ui/spinner'
import { onCalendar } from '@/lib/bookings/core/late-evenings'
import { formatDate } from '@/lib/platform/i18n/format'
import { addDays } from '@/lib/platform/time/dates'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import { nearestTimes } from '@/lib/scheduling/nearest-times'
import { fetchFreeDays } from './client'
import type { Visit } from './draft'

const OFFERED = 4
const DAYS_AROUND = 14

interface NearestTimesProps {
  visit: Visit
  /** This time, the chosen one and the picked one are times of a salon day. */
  taken: WallClock
  date: string | null
  time: string | null
  onPick(start: WallClock): void
  onBrowse(): void
}

/** Offers the nearest free times when a guest's time was taken while she entered her details. */
export function NearestTimes({ visit, taken, date, time, onPick, onBrowse }: NearestTimesProps): ReactNode {
  const t = useTranslations('wizard')
  const locale = useLocale()
  const panel = useRef<HTMLDivElement>(null)
  const { data: days } = useLoad([visit, taken], () =>
    fetchFreeDays(visit, addDays(taken.date, -DAYS_AROUND), addDays(taken.date, DAYS_AROUND)).catch(() => []),
  )
  useEffect(() => panel.current?.focus(), [taken])

  return (
    <div
      ref={panel}
      tabIndex={-1}
      role="group"
      aria-labelledby="booking-taken"
      className="mb-7 border-b pb-3 outline-none"
    >
      <p id="booking-taken" className="heading text-2xl text-wine">
        {t('taken', { time: onCalendar(taken).time })}
      </p>
      <p className="mt-1 text-sm text-muted">{t(days?.length === 0 ? 'takenNoneNear' : 'takenHint')}</p>
      <div className="mt-4 grid gap-2 min-[22rem]:grid-cols-2 xl:grid-cols-4">
        {!days && <Spinner className="my-3 size-5 text-wine" />}
        {nearestTimes(days ?? [], taken.date, taken.time, OFFERED).map((start) => (
          <TimeChip
            key={start.date + start.time}
            aria-pressed={start.date === date && start.time === time}
            onClick={() => onPick(start)}
            className="px-2 py-1"
          >
            <span className="block text-xs">{formatDate(onCalendar(start).date, locale, 'short')}</span>{' '}
            <span className="font-semibold">{onCalendar(start).time}</span>
          </TimeChip>
        ))}
      </div>
      <button
        type="button"
        onClick={onBrowse}
        className="mt-1 min-h-11 text-sm font-semibold text-wine underline decoration-rose underline-offset-4"
      >
        {t('otherTimes')}
      </button>
    </div>
  )
}
