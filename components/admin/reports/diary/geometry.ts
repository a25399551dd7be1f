import type { CSSProperties } from 'react'
import type { Span } from '@/lib/reports/diary/spans'

/** Which way time runs: down a column, or along a row in the reading direction. */
export type Axis = 'down' | 'across'

export interface Scale {
  axis: Axis
  hours: Span
}

/** The grid's scale. It is the smallest that fits two lines in a half-hour card, so most of a day is in view. */
const REM_PER_MINUTE = { down: 0.076, across: 0.09 }

export function leastLength({ axis, hours: { start, end } }: Scale): string {
  return `${(end - start) * REM_PER_MINUTE[axis]}rem`
}

/** Positions a span along the axis, cut to the hours in view. */
export function placeSpan({ axis, hours }: Scale, span: Span): CSSProperties {
  const percent = (minute: number): number =>
    Math.min(100, Math.max(0, ((minute - hours.start) / (hours.end - hours.start)) * 100))
  const [from, length] = [`${percent(span.start)}%`, `${percent(span.end) - percent(span.start)}%`]
  return axis === 'down'
    ? { top: from, height: length, insetInline: 0 }
    : { insetInlineStart: from, width: length, insetBlock: 0 }
}

/** Gives one of several overlapping entries its share of the lane's breadth. */
export function placeTrack(axis: Axis, track: number, tracks: number): CSSProperties {
  const inset = `${(track / tracks) * 100}% ${((tracks - track - 1) / tracks) * 100}%`
  return axis === 'down' ? { insetInline: inset } : { insetBlock: inset }
}

/** The minute under a point, in an element that covers `span`. */
export function minuteAt(axis: Axis, element: Element, span: Span, point: { x: number; y: number }): number {
  const box = element.getBoundingClientRect()
  const fromStart = element.matches(':dir(rtl)') ? box.right - point.x : point.x - box.left
  const share = axis === 'down' ? (point.y - box.top) / box.height : fromStart / box.width
  return span.start + share * (span.end - span.start)
}

export function eachHour({ start, end }: Span): number[] {
  return Array.from({ length: (end - start) / 60 }, (_, index) => start + index * 60)
}

/** As a `ref`, scrolls the grid once to an element that would otherwise lie in its lower half or beyond. */
export function revealInFrame(element: HTMLElement | null): void {
  const frame = element?.closest('[role=region]')
  if (!element || !frame) return
  const below = element.getBoundingClientRect().top - frame.getBoundingClientRect().top
  if (below > frame.clientHeight / 2)
    frame.scrollBy({ top: below - frame.clientHeight / 3, behavior: 'instant' })
}
