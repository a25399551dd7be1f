import {
  type DndContextProps,
  type DragStartEvent,
  MouseSensor,
  TouchSensor,
  useSensor,
  useSensors,
} from '@dnd-kit/core'
import { useLocale } from 'next-intl'
import { useEffect, useRef, useState } from 'react'
import { useBookingChange } from '@/components/admin/bookings/desk/use-booking-change'
import { directionOf } from '@/lib/platform/i18n/locales'
import { afterKey, afterPointer, canResize, type Drag, edgeId, gripOf, laneUnderPointer } from './drag-steps'
import type { Axis } from './geometry'
import { KeySensor } from './key-sensor'
import type { Card, Lane } from './lanes'
import { moveUpdate } from './moves'

const MOUSE = { activationConstraint: { distance: 5 } }
/** A drag by touch starts with a long press, so that a swipe still scrolls. */
const TOUCH = { activationConstraint: { delay: 350, tolerance: 8 } }

interface Dragging {
  drag: Drag | null
  handlers: DndContextProps
}

export function useDrag(axis: Axis, lanes: Lane[]): Dragging {
  const isRtl = directionOf(useLocale()) === 'rtl'
  const { change } = useBookingChange()
  const [drag, setDrag] = useState<Drag | null>(null)
  const keyToFocus = useRef<string | null>(null)

  // A card that changes its lane is a new element, and the keyboard's focus must follow it.
  useEffect(() => {
    if (drag || !keyToFocus.current || document.activeElement !== document.body) return
    document
      .querySelector<HTMLElement>(`[data-entry="${keyToFocus.current}"]`)
      ?.focus({ preventScroll: true })
    keyToFocus.current = null
  }, [drag, lanes])

  const sensors = useSensors(
    useSensor(MouseSensor, MOUSE),
    useSensor(TouchSensor, TOUCH),
    useSensor(KeySensor, {
      onArrow: (event) => setDrag((held) => held && afterKey(held, axis, event, isRtl)),
    }),
  )

  function pickUp({ active, activatorEvent }: DragStartEvent): void {
    const isHeld = ({ key }: Card): boolean => active.id === key || active.id === edgeId(key)
    const lane = lanes.find(({ cards }) => cards.some(isHeld))
    const card = lane?.cards.find(isHeld)
    if (!lane || !card) return
    const { entry } = card
    const isShiftSpace = activatorEvent instanceof KeyboardEvent && activatorEvent.shiftKey
    const isByEdge = (active.id !== card.key || isShiftSpace) && canResize(axis, entry)
    setDrag({
      entry,
      lanes,
      target: { lane, start: entry.start, end: isByEdge ? entry.lineEnd : undefined },
      grip: gripOf(activatorEvent, axis, lanes, entry),
    })
  }

  async function drop(): Promise<void> {
    const update = drag?.target && moveUpdate(drag.entry, drag.target)
    if (!drag || !update) return setDrag(null)
    setDrag({ ...drag, isSaving: true })
    keyToFocus.current = drag.grip === null ? drag.entry.key : null
    await change(drag.entry.booking, update, { undoable: true })
    setDrag((held) => (held?.isSaving ? null : held))
  }

  return {
    drag,
    handlers: {
      sensors,
      collisionDetection: laneUnderPointer,
      autoScroll: { threshold: { x: 0.08, y: 0.12 } },
      onDragStart: pickUp,
      onDragMove: (event) => setDrag((held) => held && afterPointer(held, axis, event)),
      onDragEnd: drop,
      onDragCancel: () => setDrag(null),
    },
  }
}
