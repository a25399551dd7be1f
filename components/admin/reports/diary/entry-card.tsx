import { useDraggable } from '@dnd-kit/core'
import { clsx } from 'clsx'
import type { ReactNode } from 'react'
import { useDiary } from './diary-context'
import { ColumnFace, RowFace } from './entry-faces'
import { placeSpan, placeTrack } from './geometry'
import { useGrid } from './grid-context'
import type { Lane } from './lanes'
import { AFFECTED_LOOK, CARD_LOOKS, CLEANUP_LOOK } from './looks'
import { useDiaryWords } from './use-diary-words'

/** One line with its clean-up. A tap opens the booking, and a drag moves it. */
export function EntryCard({ lane, entry }: { lane: Lane; entry: Lane['entries'][number] }): ReactNode {
  const words = useDiaryWords()
  const { openBooking, isAffected } = useDiary()
  const grid = useGrid()
  const { axis, drag, highlightedBookingId, highlight } = grid
  const { setNodeRef, listeners, attributes } = useDraggable({ id: entry.key, disabled: drag?.isSaving })
  const { booking, line, position } = entry
  const isDown = axis === 'down'
  const isVisit = booking.treatments.length > 1
  // Treatments in a row with one therapist are drawn as one piece.
  const joins = (step: number): boolean =>
    booking.treatments[position + step]?.therapistId === line.therapistId
  const label = words.entry(lane, entry)

  return (
    <button
      ref={setNodeRef}
      type="button"
      data-entry={entry.key}
      aria-label={label}
      aria-describedby={attributes['aria-describedby']}
      title={drag ? undefined : label}
      {...listeners}
      onClick={() => openBooking(booking.id)}
      // Space picks the card up, so it must not also click it.
      onKeyUp={(event) => event.code === 'Space' && event.preventDefault()}
      onPointerEnter={() => isVisit && highlight(booking.id)}
      onPointerLeave={() => isVisit && highlight(null)}
      style={{ ...placeSpan(grid, entry), ...placeTrack(axis, entry.track, entry.tracks) }}
      className={clsx(
        'group absolute flex touch-manipulation rounded-control text-start -outline-offset-2 [-webkit-touch-callout:none]',
        isDown
          ? ['px-1', !joins(-1) && 'pt-px', !joins(1) && 'pb-px']
          : ['py-0.5', !joins(-1) && 'ps-px', !joins(1) && 'pe-px'],
        drag?.entry.booking.id === booking.id && 'opacity-40',
      )}
    >
      <span
        className={clsx(
          'flex min-w-0 grow overflow-clip rounded-sm border-(--accent) group-hover:brightness-[0.96]',
          CARD_LOOKS[booking.status],
          isAffected(booking.id) && AFFECTED_LOOK,
          isDown
            ? ['flex-col border-s-3', joins(-1) && 'rounded-t-none', joins(1) && 'rounded-b-none']
            : [joins(-1) ? 'rounded-s-none' : 'border-s-2', joins(1) && 'rounded-e-none'],
          highlightedBookingId === booking.id && 'brightness-[0.96]',
        )}
      >
        <span style={{ flex: `${line.duration} 0 0` }} className="@container min-h-0 min-w-0 overflow-clip">
          {isDown ? <ColumnFace entry={entry} /> : <RowFace entry={entry} />}
        </span>
        <span
          style={{ flex: `${Math.min(entry.end, grid.hours.end) - entry.lineEnd} 0 0` }}
          className={clsx('bg-paper/60', CLEANUP_LOOK)}
        />
      </span>
    </button>
  )
}
