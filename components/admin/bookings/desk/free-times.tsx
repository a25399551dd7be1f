import type { UseQueryResult } from '@tanstack/react-query'
import { useLocale, useTranslations } from 'next-intl'
import { Fragment, type ReactNode, useId, useState } from 'react'
import { useSalonFacts } from '@/components/admin/kit/data/salon-facts'
import { RecommendedKey, RecommendedMark } from '@/components/shared/recommended-mark'
import { usePartName } from '@/components/shared/use-part-name'
import { Spinner } from '@/components/ui/spinner'
import { byPartOfDay } from '@/lib/bookings/core/day-parts'
import { joinEvening, onCalendar } from '@/lib/bookings/core/late-evenings'
import { markedTimes } from '@/lib/bookings/core/marked-times'
import type { FreeTimes as Reply } from '@/lib/bookings/desk/schemas'
import { addDays, DAY_MINUTES, toMinutes, toTime } from '@/lib/platform/time/dates'
import { dateAt, type WallClock } from '@/lib/platform/time/wall-clock'
import { nearestTimes } from '@/lib/scheduling/nearest-times'
import { Chip, ChipGroup, ShowAll } from './chip'
import { LoadFailure } from './load-failure'
import { whenText } from './when-text'

const ONE_ROW = 5
const AT_FIRST = 2 * ONE_ROW
const PART_NAME = 'col-span-full pt-1 text-xs text-muted'

interface FreeTimesProps {
  date: string
  time: string | undefined
  query: UseQueryResult<Reply>
  onPick(when: WallClock): void
}

/** The salon day and its time for which the form's fields stand. */
function wishOf(date: string, time: string | undefined, reply: Reply | undefined): WallClock {
  const endsEvening = time && reply?.eveningBefore && time < (reply.dayStart ?? '')
  if (!endsEvening) return { date, time: time ?? '00:00' }
  return { date: addDays(date, -1), time: toTime(toMinutes(time) + DAY_MINUTES) }
}

/** The next free times of an evening that is still going on, which the new date's list would leave out. */
function stillTonight(date: string, { availableSlots, dayStart = '', eveningBefore }: Reply): WallClock[] {
  const times = eveningBefore ? [] : availableSlots.filter((time) => time < dayStart)
  return times.slice(0, ONE_ROW).map((time) => ({ date, time }))
}

/** The salon day's free times around the wished one, or those of the nearest days when it has none. */
export function FreeTimes({ date, time, query, onPick }: FreeTimesProps): ReactNode {
  const t = useTranslations('desk.times')
  const locale = useLocale()
  const { now, timeZone } = useSalonFacts()
  const [showsAll, setShowsAll] = useState(false)
  const isChosen = (start: WallClock): boolean => start.date === date && start.time === time
  // Tapping a chip keeps the list centred where it was, so that no chip moves under the finger.
  const [tap, setTap] = useState<{ start: WallClock; around: WallClock }>()
  const around = tap && isChosen(tap.start) ? tap.around : wishOf(date, time, query.data)
  const partName = usePartName(around.date)

  const listed = query.data?.eveningBefore ?? query.data ?? { availableSlots: [], recommended: [] }
  const day = joinEvening({ ...listed, date: around.date })
  const count = day.availableSlots.length
  const isToday = date === dateAt(now(), timeZone) && !query.isPlaceholderData
  const tonight = query.data && isToday ? stillTonight(date, query.data) : []
  const nearest = count === 0 ? (query.data?.nearest ?? []) : []
  const otherDays = nearest.filter(
    (start) => !tonight.some((each) => each.date === start.date && each.time === start.time),
  )
  const shown = nearestTimes([day], around.date, around.time, showsAll ? Infinity : AT_FIRST)
  const marked = markedTimes(day)
  const keyId = useId()
  const more = shown.length < count && <ShowAll count={count} onClick={() => setShowsAll(true)} />

  function chipFor(dayTime: string): ReactNode {
    const start = onCalendar({ date: around.date, time: dayTime })
    return (
      <Chip
        key={dayTime}
        aria-pressed={isChosen(start)}
        aria-describedby={marked.includes(dayTime) ? keyId : undefined}
        onClick={() => {
          setTap({ start, around })
          onPick(start)
        }}
        className="relative col-span-2"
      >
        {start.time}
        {marked.includes(dayTime) && <RecommendedMark />}
      </Chip>
    )
  }

  return (
    <ChipGroup label={t(otherDays.length > 0 ? 'nearest' : 'free')} action={more}>
      {query.isPending && <Spinner className="size-5" />}
      {query.data && count + tonight.length === 0 && <p className="text-sm text-muted">{t('none')}</p>}
      <div
        aria-busy={query.isPlaceholderData}
        className="grid grid-cols-10 gap-1.5 tabular-nums transition-opacity empty:hidden aria-busy:opacity-60 aria-busy:delay-200"
      >
        {tonight.length > 0 && <p className={PART_NAME}>{t('tonight')}</p>}
        {tonight.map((start) => (
          <Chip key={start.time} onClick={() => onPick(start)} className="col-span-2">
            {start.time}
          </Chip>
        ))}
        {byPartOfDay(shown.map((start) => start.time)).map(({ part, times }) => (
          <Fragment key={part}>
            {(part === 'night' || shown.length > AT_FIRST || tonight.length > 0) && (
              <p className={PART_NAME}>{partName(part)}</p>
            )}
            {times.map(chipFor)}
          </Fragment>
        ))}
        {otherDays.map((when) => (
          <Chip key={when.date + when.time} onClick={() => onPick(when)} className="col-span-5">
            {whenText(when, locale)}
          </Chip>
        ))}
      </div>
      {marked.length > 0 && <RecommendedKey id={keyId}>{t('recommended')}</RecommendedKey>}
      <LoadFailure query={query}>{t('failed')}</LoadFailure>
    </ChipGroup>
  )
}
