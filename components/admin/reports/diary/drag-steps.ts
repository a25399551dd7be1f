import { type CollisionDetection, type DragMoveEvent, pointerWithin } from '@dnd-kit/core'
import type { Entry } from '@/lib/reports/diary/entries'
import { type Axis, minuteAt } from './geometry'
import { type Lane, visibleHours } from './lanes'
import { FINE_STEP_MINUTES, keepWithin, snap, STEP_MINUTES, stepFrom, type Target } from './moves'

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
  if (!lane || !hit?.data) return target ? { ...drag, target: null } : drag
  const hours = visibleHours(lanes)
  const minute = minuteAt(axis, hit.data.node, hours, hit.data.point) - grip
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
  if (arrow.axis !== axis) {
    return {
      ...drag,
      target: { ...target, lane: lanes[lanes.indexOf(target.lane) + direction] ?? target.lane },
    }
  }
  const start = stepFrom(target.start, direction, shiftKey ? FINE_STEP_MINUTES : STEP_MINUTES)
  return { ...drag, target: { ...target, start: keepWithin(entry, visibleHours(lanes), start) } }
}
