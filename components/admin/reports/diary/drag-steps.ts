import { type CollisionDetection, type DragMoveEvent, pointerWithin } from '@dnd-kit/core'
import type { Entry } from '@/lib/reports/diary/entries'
import { isOpen } from '@/lib/scheduling/booking-status'
import { type Axis, minuteAt } from './geometry'
import { type Lane, visibleHours } from './lanes'
import {
  FINE_STEP_MINUTES,
  keepEndWithin,
  keepWithin,
  snap,
  STEP_MINUTES,
  stepFrom,
  type Target,
} from './moves'

export interface Drag {
  entry: Entry
  /** The lanes as they were when the drag began, so that a refresh moves nothing under the pointer. */
  lanes: Lane[]
  /** Where the card would land. It is null outside the grid, where letting go changes nothing. */
  target: Target | null
  /** How many minutes into the line the pointer holds it; null for the keyboard. */
  grip: number | null
  isSaving?: boolean
}

/** The id under which a card's lower edge is dragged. */
export function edgeId(cardKey: string): string {
  return `${cardKey} edge`
}

export function canResize(axis: Axis, { booking }: Entry): boolean {
  return axis === 'down' && isOpen(booking)
}

/** Finds the lane under the pointer and passes the pointer on, because dnd-kit's offset drifts on scrolling. */
export const laneUnderPointer: CollisionDetection = (args) =>
  pointerWithin(args).map(({ id }) => ({
    id,
    data: {
      point: args.pointerCoordinates,
      node: args.droppableContainers.find((lane) => lane.id === id)?.node.current,
    },
  }))

export function gripOf(event: Event, axis: Axis, lanes: Lane[], entry: Entry): number | null {
  const pointer = event instanceof MouseEvent ? event : (event as Partial<TouchEvent>).touches?.[0]
  const lane = (event.target as Element).closest('[data-lane]')
  if (!pointer || !lane) return null
  return minuteAt(axis, lane, visibleHours(lanes), { x: pointer.clientX, y: pointer.clientY }) - entry.start
}

export function afterPointer(drag: Drag, axis: Axis, { collisions }: DragMoveEvent): Drag {
  const { entry, lanes, grip, target } = drag
  if (grip === null) return drag
  const [hit] = collisions ?? []
  const lane = lanes.find(({ key }) => key === hit?.id)
  // An edge stays where it was last, since the pointer easily slips off the grid while pulling it.
  if (!lane || !hit?.data) return target && target.end === undefined ? { ...drag, target: null } : drag
  const hours = visibleHours(lanes)
  const minute = minuteAt(axis, hit.data.node, hours, hit.data.point) - grip
  if (target?.end !== undefined) {
    const pulled = entry.lineEnd + minute - entry.start
    const isBack = Math.abs(pulled - entry.lineEnd) < FINE_STEP_MINUTES / 2
    const snapped = isBack ? entry.lineEnd : Math.round(pulled / FINE_STEP_MINUTES) * FINE_STEP_MINUTES
    const end = keepEndWithin(entry, hours, snapped)
    return end === target.end ? drag : { ...drag, target: { ...target, end } }
  }
  const start = keepWithin(entry, hours, snap(entry, lane, minute))
  return lane === target?.lane && start === target.start ? drag : { ...drag, target: { lane, start } }
}

const ARROWS: Record<string, { axis: Axis; direction: 1 | -1 }> = {
  ArrowDown: { axis: 'down', direction: 1 },
  ArrowUp: { axis: 'down', direction: -1 },
  ArrowRight: { axis: 'across', direction: 1 },
  ArrowLeft: { axis: 'across', direction: -1 },
}

/** Arrows along the axis change the time, and the others the lane. */
export function afterKey(drag: Drag, axis: Axis, { code, shiftKey }: KeyboardEvent, isRtl: boolean): Drag {
  const { entry, lanes, target } = drag
  const arrow = ARROWS[code]
  if (!arrow || !target) return drag
  const direction = (isRtl && arrow.axis === 'across' ? -arrow.direction : arrow.direction) as 1 | -1
  const step = shiftKey ? FINE_STEP_MINUTES : STEP_MINUTES
  if (target.end !== undefined) {
    const end = keepEndWithin(entry, visibleHours(lanes), stepFrom(target.end, direction, step))
    return arrow.axis === axis ? { ...drag, target: { ...target, end } } : drag
  }
  if (arrow.axis !== axis) {
    return {
      ...drag,
      target: { ...target, lane: lanes[lanes.indexOf(target.lane) + direction] ?? target.lane },
    }
  }
  const start = stepFrom(target.start, direction, step)
  return { ...drag, target: { ...target, start: keepWithin(entry, visibleHours(lanes), start) } }
}
