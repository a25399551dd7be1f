import type { UseQueryResult } from '@tanstack/react-query'
import { useLocale, useTranslations } from 'next-intl'
import { type ReactNode, useId, useState } from 'react'
import { RecommendedKey, RecommendedMark } from '@/components/shared/recommended-mark'
import { Spinner } from '@/components/ui/spinner'
import { markedTimes } from '@/lib/bookings/core/marked-times'
import type { FreeTimes as Reply } from '@/lib/bookings/desk/schemas'
import type { WallClock } from '@/lib/platform/time/wall-clock'
import { nearestTimes } from '@/lib/scheduling/nearest-times'
import { Chip, ChipGroup, ShowAll } from './chip'
import { LoadFailure } from './load-failure'
import { whenText } from './when-text'

const AT_FIRST = 10

interface FreeTimesProps {
  date: string
  time: string | undefined
  query: UseQueryResult<Reply>
  onPick(when: WallClock): void
}

/** The day's free times around the wished one, or those of the nearest days when it has none. */
export function FreeTimes({ date, time, query, onPick }: FreeTimesProps): ReactNode {
  const t = useTranslations('desk.times')
  const locale = useLocale()
  const [showsAll, setShowsAll] = useState(false)
  // Tapping a chip keeps the list centred where it was, so that no chip moves under the finger.
  const [tap, setTap] = useState<{ time: string; around: string }>()
  const around = tap && tap.time === time ? tap.around : (time ?? '00:00')

  const { availableSlots = [], nearest = [] } = query.data ?? {}
  const otherDays = availableSlots.length === 0 ? nearest : []
  const shown = nearestTimes([{ date, availableSlots }], date, around, showsAll ? Infinity : AT_FIRST)
  const marked = markedTimes(query.data)
  const keyId = useId()
  const more = shown.length < availableSlots.length && (
    <ShowAll count={availableSlots.length} onClick={() => setShowsAll(true)} />
  )

  function pick(when: WallClock): void {
    setTap({ time: when.time, around })
    onPick(when)
  }

  return (
    <ChipGroup label={t(otherDays.length > 0 ? 'nearest' : 'free')} action={more}>
      {query.isPending && <Spinner className="size-5" />}
      {query.data && shown.length === 0 && <p className="text-sm text-muted">{t('none')}</p>}
      <div
        aria-busy={query.isPlaceholderData}
        className="grid grid-cols-10 gap-1.5 tabular-nums transition-opacity empty:hidden aria-busy:opacity-60 aria-busy:delay-200"
      >
        {shown.map((when) => (
          <Chip
            key={when.time}
            aria-pressed={when.time === time}
            aria-describedby={marked.includes(when.time) ? keyId : undefined}
            onClick={() => pick(when)}
            className="relative col-span-2"
          >
            {when.time}
            {marked.includes(when.time) && <RecommendedMark />}
          </Chip>
        ))}
        {otherDays.map((when) => (
          <Chip key={when.date + when.time} onClick={() => pick(when)} className="col-span-5">
            {whenText(when, locale)}
          </Chip>
        ))}
      </div>
      {marked.length > 0 && <RecommendedKey id={keyId}>{t('recommended')}</RecommendedKey>}
      <LoadFailure query={query}>{t('failed')}</LoadFailure>
    </ChipGroup>
  )
}
