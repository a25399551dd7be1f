import { useDroppable } from '@dnd-kit/core'
import { clsx } from 'clsx'
import { Plus } from 'lucide-react'
import { useLocale, useTranslations } from 'next-intl'
import { type CSSProperties, type MouseEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { Ltr } from '@/components/ui/ltr'
import { formatDate } from '@/lib/platform/i18n/format'
import { type Entry, lineSpan } from '@/lib/reports/diary/entries'
import { type Span, spanText } from '@/lib/reports/diary/spans'
import { clockTime } from '@/lib/scheduling/time-ranges'
import { useDiary } from './diary-context'
import { EntryCard } from './entry-card'
import { minuteAt, placeSpan } from './geometry'
import { useGrid } from './grid-context'
import { LaneBackground } from './lane-background'
import { type Lane, SHORTEST_GAP, startInGap } from './lanes'
import { movedEntries } from './moves'
import { useDiaryWords } from './use-diary-words'

/** A button over free time. A click books the quarter hour under the pointer, and a key the gap's start. */
function GapButton({ lane, gap }: { lane: Lane; gap: Span }): ReactNode {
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
          {clockTime(start)}
        </span>
      )}
    </button>
  )
}

function Part({ part, isFollowed }: { part: Entry; isFollowed: boolean }): ReactNode {
  const grid = useGrid()
  const element = useRef<HTMLDivElement>(null)
  const isDown = grid.axis === 'down'
  const isByEdge = grid.drag?.target?.end !== undefined
  useEffect(() => {
    if (isFollowed)
      element.current?.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' })
  }, [isFollowed, part.end])
  return (
    <div
      ref={element}
      aria-hidden
      data-preview
      style={placeSpan(grid, part)}
      className={clsx(
        'pointer-events-none absolute z-10 rounded-control border-2 border-wine bg-paper/55 text-xs/4.5 font-bold shadow-float',
        isDown && 'mx-0.5',
        grid.drag?.isSaving && 'animate-pulse',
      )}
    >
      {/* The time is shown above the card, where a finger does not cover it, or at the edge that is dragged. */}
      {(isByEdge ? part.key === grid.drag?.entry.key : part.position === 0) && (
        <span
          className={clsx(
            'absolute mb-1 rounded-full bg-wine px-2.5 py-0.5 text-sm/5 whitespace-nowrap text-ivory tabular-nums',
            isByEdge ? 'end-1 bottom-0' : '-start-0.5 bottom-full',
          )}
        >
          <Ltr>{spanText(lineSpan(part))}</Ltr>
        </span>
      )}
      <span className="flex max-h-full overflow-hidden px-1 py-0.5">
        <bdi className="truncate rounded-sm bg-paper px-1">{part.booking.name}</bdi>
      </span>
    </div>
  )
}

/** Outlines where the lines of the dragged visit would land in this lane. */
function DropPreview({ lane }: { lane: Lane }): ReactNode {
  const { drag } = useGrid()
  if (drag?.target?.lane.day.date !== lane.day.date) return null
  return movedEntries(drag.entry, drag.target)
    .filter(({ line }) => line.therapistId === lane.therapist.id)
    .map((part) => (
      <Part key={part.key} part={part} isFollowed={drag.grip === null && part.key === drag.entry.key} />
    ))
}

/** One therapist's day along the time axis. */
export function LaneTrack({ lane, style }: { lane: Lane; style: CSSProperties }): ReactNode {
  const locale = useLocale()
  const grid = useGrid()
  const { today, minute } = useDiary()
  const { setNodeRef } = useDroppable({ id: lane.key })
  const showsNow = lane.day.date === today && grid.hours.start <= minute && minute < grid.hours.end
  // Cards and gaps are sorted by time, so that the Tab key goes through them in that order.
  const items = [...lane.cards, ...lane.gaps.map((gap) => ({ ...gap, entry: null }))].sort(
    (a, b) => a.start - b.start,
  )
  return (
    <div
      ref={setNodeRef}
      role="group"
      aria-label={`${lane.therapist.name}, ${formatDate(lane.day.date, locale, 'long')}`}
      data-lane
      style={style}
      className="relative grow bg-edge/12"
    >
      <LaneBackground lane={lane} />
      {items.map((item) =>
        item.entry ? (
          <EntryCard key={item.key} lane={lane} card={item} />
        ) : (
          <GapButton key={item.start} lane={lane} gap={item} />
        ),
      )}
      {showsNow && (
        <div
          style={placeSpan(grid, { start: minute, end: minute })}
          className={clsx(
            'pointer-events-none absolute border-wine/45',
            grid.axis === 'down' ? 'border-t' : 'border-s',
          )}
        />
      )}
      <DropPreview lane={lane} />
    </div>
  )
}
