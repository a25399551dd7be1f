import { clsx } from 'clsx'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { formatDate } from '@/lib/platform/i18n/format'
import { addDays, DAY_MINUTES } from '@/lib/platform/time/dates'
import { clockTime } from '@/lib/scheduling/time-ranges'
import { useDiary } from './diary-context'
import { eachHour, placeSpan, revealInFrame } from './geometry'
import { useGrid } from './grid-context'

/** An hour's label is hidden while the present time is within these minutes of it, as the two would overlap. */
const LABEL_OVERLAP_MINUTES = { down: [-8, 26], across: [-14, 42] } as const

export function HourRuler({ className }: { className: string }): ReactNode {
  const t = useTranslations('diary')
  const locale = useLocale()
  const grid = useGrid()
  const { today, minute } = useDiary()
  const { axis, hours, lanes } = grid
  const showsNow = lanes.some(({ day }) => day.date === today) && hours.start <= minute && minute < hours.end
  const [before, after] = LABEL_OVERLAP_MINUTES[axis]
  const isCovered = (hour: number): boolean => showsNow && minute - hour > before && minute - hour < after
  // The next date needs a second line, so it moves on by an hour while the present time is in its way.
  const isMidnightCovered = showsNow && minute > DAY_MINUTES + before && minute < DAY_MINUTES + 50
  const datedHour = DAY_MINUTES + (isMidnightCovered ? 60 : 0)
  const [day, ...otherDays] = new Set(lanes.map(({ day }) => day.date))
  const nextDate = day && otherDays.length === 0 && axis === 'down' ? addDays(day, 1) : null
  return (
    <div aria-hidden className={clsx('relative text-xs/4 text-muted tabular-nums', className)}>
      {eachHour(hours).map((hour) => (
        <span
          key={hour}
          style={placeSpan(grid, { start: hour, end: hour + 60 })}
          className={clsx(
            'absolute p-1.5',
            axis === 'down' ? 'border-t text-center first:border-0' : 'border-s first:border-0',
          )}
        >
          {!isCovered(hour) && clockTime(hour)}
          {hour === datedHour && !isCovered(hour) && (
            <span
              className={clsx(
                'text-[0.6875rem]/3.5 font-semibold text-wine',
                axis === 'down' ? '-mx-1 block' : 'ms-1.5 whitespace-nowrap',
              )}
            >
              {nextDate ? formatDate(nextDate, locale, 'dayMonth') : t('nextDate')}
            </span>
          )}
        </span>
      ))}
      {showsNow && (
        <span
          ref={axis === 'down' ? revealInFrame : undefined}
          style={placeSpan(grid, { start: minute, end: minute })}
          className="absolute flex items-center justify-center"
        >
          <span className="rounded-full bg-wine px-1.5 py-0.5 font-bold whitespace-nowrap text-ivory">
            {clockTime(minute)}
          </span>
        </span>
      )}
    </div>
  )
}
