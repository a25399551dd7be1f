import { createContext, use } from 'react'
import type { Drag } from './drag-steps'
import type { Scale } from './geometry'
import type { Lane } from './lanes'

interface Grid extends Scale {
  lanes: Lane[]
  drag: Drag | null
  /** The booking under the pointer, if it has several lines, so that all its cards are highlighted. */
  highlightedBookingId: number | null
  highlight(bookingId: number | null): void
}

export const GridContext = createContext<Grid | null>(null)

export function useGrid(): Grid {
  const grid = use(GridContext)
  if (!grid) throw new Error('useGrid must be used within a DragArea.')
  return grid
}
