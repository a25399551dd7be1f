import { clsx } from 'clsx'
import { Plus } from 'lucide-react'
import { useTranslations } from 'next-intl'
import { type MouseEvent, type ReactNode, useState } from 'react'
import { clockText, type Span } from '@/lib/reports/diary/spans'
import { useDiary } from './diary-context'
import { minuteAt, placeSpan } from './geometry'
import { useGrid } from './grid-context'
import { type Lane, SHORTEST_GAP, startInGap } from './lanes'
import { useDiaryWords } from './use-diary-words'

/** A button over free time. A click books the quarter hour under the pointer, and a key the gap's start. */
export function GapButton({ lane, gap }: { lane: Lane; gap: Span }): ReactNode {
  const t = useTranslations('diary')
  const words = useDiaryWords()
  const { bookAt } = useDiary()
  const grid = useGrid()
  const { axis, drag } = grid
  const [pointedAt, setPointedAt] = useState<number | null>(null)
  const start = pointedAt ?? gap.start

  function startUnder({ currentTarget, clientX: x, clientY: y }: MouseEvent): number {
    return startInGap(gap, minuteAt(axis, currentTarget, gap, { x, y }))
  }

  return (
    <button
      type="button"
      aria-label={t('bookAt', { place: words.place(lane, gap) })}
      onClick={(event) => bookAt(lane, event.detail === 0 ? gap.start : startUnder(event))}
      onMouseMove={(event) => setPointedAt(startUnder(event))}
      onMouseLeave={() => setPointedAt(null)}
      style={placeSpan(grid, gap)}
      className="group absolute rounded-control -outline-offset-2"
    >
      {!drag && (
        <span
          style={placeSpan({ axis, hours: gap }, { start, end: start + SHORTEST_GAP })}
          className={clsx(
            'pointer-events-none absolute z-10 hidden items-center gap-1 rounded-sm bg-wine px-2 text-xs/4 font-bold text-ivory tabular-nums group-hover:flex group-focus-visible:flex',
            axis === 'down' ? 'mx-1 min-h-6' : 'my-1 min-w-max',
          )}
        >
          <Plus aria-hidden className="size-3.5" />
          {clockText(start)}
        </span>
      )}
    </button>
  )
}
