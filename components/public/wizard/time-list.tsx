import { useTranslations } from 'next-intl'
import { type ReactNode, useState } from 'react'
import { RecommendedKey, RecommendedMark } from '@/components/shared/recommended-mark'
import { TimeChip } from '@/components/shared/time-chip'
import { usePartName } from '@/components/shared/use-part-name'
import { Button } from '@/components/ui/button'
import { byPartOfDay } from '@/lib/bookings/core/day-parts'
import { onCalendar } from '@/lib/bookings/core/late-evenings'
import { foldedTimes, isFoldable } from '@/lib/bookings/core/marked-times'

interface TimeListProps {
  /** The salon day, whose times may run on past 24:00. */
  date: string
  times: string[]
  marked: string[]
  chosen: string | null
  isUnchecked: boolean
  /** Whether a long list may begin with only its recommended times. */
  mayFold: boolean
  onChoose(time: string): void
}

export function TimeList(props: TimeListProps): ReactNode {
  const { date, times, marked, chosen, isUnchecked, mayFold, onChoose } = props
  const t = useTranslations('wizard')
  const partName = usePartName(date)
  const [showsAll, setShowsAll] = useState(false)
  // A time stays in a folded list when she chooses another, so that no chip moves under her finger.
  const [kept, setKept] = useState({ date, times: [] as (string | null)[] })
  const hers = [chosen, ...(kept.date === date ? kept.times : [])]
  const canFold = mayFold && isFoldable(times, marked)
  const few = [...foldedTimes(times, marked), ...hers]
  const shown = canFold && !showsAll ? times.filter((time) => few.includes(time)) : times

  function choose(time: string): void {
    if (!showsAll) setKept({ date, times: hers })
    onChoose(time)
  }

  return (
    <>
      {byPartOfDay(shown).map((group) => (
        <div
          key={group.part}
          role="group"
          aria-labelledby={`booking-${group.part}`}
          className="mt-2 animate-appear"
        >
          <p
            id={`booking-${group.part}`}
            className="flex h-9 items-center gap-3 text-xs font-medium text-muted"
          >
            {partName(group.part)}
            {isUnchecked && ` · ${t('unchecked')}`}
            <span className="flex-1 border-b" />
          </p>
          <div className="grid grid-cols-[repeat(auto-fill,minmax(4rem,1fr))] gap-1.5">
            {group.times.map((time) => (
              <TimeChip
                key={time}
                aria-pressed={time === chosen}
                aria-describedby={marked.includes(time) ? 'booking-recommended' : undefined}
                className={isUnchecked ? 'border-dashed' : undefined}
                onClick={() => choose(time)}
              >
                {onCalendar({ date, time }).time}
                {marked.includes(time) && <RecommendedMark />}
              </TimeChip>
            ))}
          </div>
        </div>
      ))}
      {marked.length > 0 && (
        <RecommendedKey id="booking-recommended" className="mt-4">
          {t('recommended')}
        </RecommendedKey>
      )}
      {canFold && (
        <Button
          variant="secondary"
          size="sm"
          data-choice="all-times"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
          className="mt-3 w-full"
        >
          {showsAll ? t('fewerTimes') : t('allTimes', { count: times.length })}
        </Button>
      )}
    </>
  )
}
