import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { clockText } from '@/lib/reports/diary/spans'
import { useDiary } from './diary-context'
import { eachHour, placeSpan, revealInFrame } from './geometry'
import { useGrid } from './grid-context'

/** An hour's label is hidden while the present time is within these minutes of it, as the two would overlap. */
const LABEL_OVERLAP_MINUTES = { down: [-8, 26], across: [-14, 42] } as const

export function HourRuler({ className }: { className: string }): ReactNode {
  const grid = useGrid()
  const { today, minute } = useDiary()
  const { axis, hours, lanes } = grid
  const showsNow = lanes.some(({ day }) => day.date === today) && hours.start <= minute && minute < hours.end
  const [before, after] = LABEL_OVERLAP_MINUTES[axis]
  const isCovered = (hour: number): boolean => showsNow && minute - hour > before && minute - hour < after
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
          {!isCovered(hour) && clockText(hour)}
        </span>
      ))}
      {showsNow && (
        <span
          ref={axis === 'down' ? revealInFrame : undefined}
          style={placeSpan(grid, { start: minute, end: minute })}
          className="absolute flex items-center justify-center"
        >
          <span className="rounded-full bg-wine px-1.5 py-0.5 font-bold whitespace-nowrap text-ivory">
            {clockText(minute)}
          </span>
        </span>
      )}
    </div>
  )
}
