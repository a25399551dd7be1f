import { createContext, use } from 'react'
import type { Drag } from './drag-steps'
import type { Scale } from './geometry'
import type { Lane } from './lanes'

interface Grid extends Scale {
  lanes: Lane[]
  drag: Drag | null
  /** The visit of several treatments that is being pointed at, so that all its parts light up. */
  litBookingId: number | null
  light(bookingId: number | null): void
}

export const GridContext = createContext<Grid | null>(null)

export function useGrid(): Grid {
  const grid = use(GridContext)
  if (!grid) throw new Error('useGrid must be used within a DragArea.')
  return grid
}
