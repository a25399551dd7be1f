import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { formatDate } from '@/lib/platform/i18n/format'
import type { DiaryDay } from '@/lib/reports/diary/schemas'
import { holdsTime } from '@/lib/scheduling/booking-status'
import { useDiary } from './diary-context'
import { leastLength, revealInFrame } from './geometry'
import { useGrid } from './grid-context'
import { HourRuler } from './hour-ruler'
import { LaneTrack } from './lane-track'

const NAME = 'sticky start-0 z-20 w-20 shrink-0 border-e bg-paper'
const TRACK_REM = 2.25

function DayRows({ day }: { day: DiaryDay }): ReactNode {
  const t = useTranslations('diary')
  const locale = useLocale()
  const { today, showDay } = useDiary()
  const lanes = useGrid().lanes.filter((lane) => lane.day.date === day.date)
  const count = day.bookings.filter(holdsTime).length
  const closed = day.open.length === 0 && t('closed')
  return (
    <section ref={day.date === today ? revealInFrame : undefined}>
      <h2 className="border-b bg-ivory">
        <button
          type="button"
          aria-current={day.date === today && 'date'}
          onClick={() => showDay(day.date)}
          className="sticky start-0 flex min-h-8 items-baseline gap-3 px-3 pt-1 -outline-offset-2 hover:text-wine aria-[current=date]:text-wine"
        >
          <span className="font-display text-lg/6 font-semibold">{formatDate(day.date, locale, 'long')}</span>
          <span className="text-xs text-muted">
            {[day.holiday, closed, count > 0 && t('visits', { count })].filter(Boolean).join(' · ')}
          </span>
        </button>
      </h2>
      {lanes.map((lane) => (
        <div key={lane.key} className="flex border-b">
          <p className={`${NAME} flex items-center ps-3 pe-1 text-xs font-semibold`}>
            <bdi className="truncate">{lane.therapist.name}</bdi>
          </p>
          <LaneTrack
            lane={lane}
            style={{ height: `${TRACK_REM * Math.max(1, ...lane.cards.map(({ tracks }) => tracks))}rem` }}
          />
        </div>
      ))}
    </section>
  )
}

/** The team's week: a row for each therapist of each day, with time running across. */
export function WeekRows({ days }: { days: DiaryDay[] }): ReactNode {
  const grid = useGrid()
  return (
    <div style={{ minWidth: `calc(${leastLength(grid)} + 5rem)` }}>
      <div className="sticky top-0 z-30 flex h-7 border-b bg-paper">
        <div className={NAME} />
        <HourRuler className="grow" />
      </div>
      {days.map((day) => (
        <DayRows key={day.date} day={day} />
      ))}
    </div>
  )
}
