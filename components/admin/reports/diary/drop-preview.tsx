import { clsx } from 'clsx'
import { type ReactNode, useEffect, useRef } from 'react'
import { Ltr } from '@/components/ui/ltr'
import { type Entry, lineSpan } from '@/lib/reports/diary/entries'
import { spanText } from '@/lib/reports/diary/spans'
import { placeSpan } from './geometry'
import { useGrid } from './grid-context'
import type { Lane } from './lanes'
import { movedEntries } from './moves'

function Part({ part, isFollowed }: { part: Entry; isFollowed: boolean }): ReactNode {
  const grid = useGrid()
  const element = useRef<HTMLDivElement>(null)
  const isDown = grid.axis === 'down'
  useEffect(() => {
    if (isFollowed)
      element.current?.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' })
  }, [isFollowed, part.start])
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
      {/* The time is shown above the card, where a finger does not cover it. */}
      {part.position === 0 && (
        <span className="absolute -start-0.5 bottom-full mb-1 rounded-full bg-wine px-2.5 py-0.5 text-sm/5 whitespace-nowrap text-ivory tabular-nums">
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
export function DropPreview({ lane }: { lane: Lane }): ReactNode {
  const { drag } = useGrid()
  if (drag?.target?.lane.day.date !== lane.day.date) return null
  return movedEntries(drag.entry, drag.target)
    .filter(({ line }) => line.therapistId === lane.therapist.id)
    .map((part) => (
      <Part key={part.key} part={part} isFollowed={drag.grip === null && part.key === drag.entry.key} />
    ))
}
