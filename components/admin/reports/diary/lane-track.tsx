import { useDroppable } from '@dnd-kit/core'
import { clsx } from 'clsx'
import { useLocale } from 'next-intl'
import type { CSSProperties, ReactNode } from 'react'
import { formatDate } from '@/lib/platform/i18n/format'
import { useDiary } from './diary-context'
import { DropPreview } from './drop-preview'
import { EntryCard } from './entry-card'
import { GapButton } from './gap-button'
import { placeSpan } from './geometry'
import { useGrid } from './grid-context'
import { LaneBackground } from './lane-background'
import type { Lane } from './lanes'

/** One therapist's day along the time axis. */
export function LaneTrack({ lane, style }: { lane: Lane; style: CSSProperties }): ReactNode {
  const locale = useLocale()
  const grid = useGrid()
  const { today, minute } = useDiary()
  const { setNodeRef } = useDroppable({ id: lane.key })
  const showsNow = lane.day.date === today && grid.hours.start <= minute && minute < grid.hours.end
  // Cards and gaps are sorted by time, so that the Tab key goes through them in that order.
  const items = [...lane.entries, ...lane.gaps.map((gap) => ({ ...gap, booking: null }))].sort(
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
        item.booking ? (
          <EntryCard key={item.key} lane={lane} entry={item} />
        ) : (
          <GapButton key={item.start} lane={lane} gap={item} />
        ),
      )}
      {showsNow && (
        <div
          style={placeSpan(grid, { start: minute, end: minute })}
          className={clsx(
            'pointer-events-none absolute border-wine',
            grid.axis === 'down' ? 'border-t' : 'border-s',
          )}
        />
      )}
      <DropPreview lane={lane} />
    </div>
  )
}
