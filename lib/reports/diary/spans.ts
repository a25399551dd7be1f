import { clockTime, rangeOf, rangesText } from '@/lib/scheduling/time-ranges'
import type { DiaryRange } from './schemas'

/** Minutes after a day's midnight, half-open. A late visit runs past DAY_MINUTES. */
export interface Span {
  start: number
  end: number
}

export function toSpan({ minutes }: DiaryRange): Span {
  return minutes
}

/** A span without length, as of a visit that was completed before it began, is a single time. */
export function spanText(span: Span): string {
  return span.start === span.end ? clockTime(span.start) : rangesText([rangeOf(span)])
}

/** What is left of `spans` outside all of `taken`. */
export function without(spans: Span[], taken: Span[]): Span[] {
  return taken.reduce(
    (left, cut) =>
      left
        .flatMap(({ start, end }) => [
          { start, end: Math.min(end, cut.start) },
          { start: Math.max(start, cut.end), end },
        ])
        .filter(({ start, end }) => start < end),
    spans,
  )
}

/** The span from the earliest start to the latest end, or null if there are no spans. */
export function hull(spans: Span[]): Span | null {
  if (spans.length === 0) return null
  return {
    start: Math.min(...spans.map(({ start }) => start)),
    end: Math.max(...spans.map(({ end }) => end)),
  }
}

export interface Track {
  track: number
  /** How many tracks the item and all that overlap it share. */
  tracks: number
}

/** Puts overlapping items on tracks beside each other, and returns them by their start. */
export function sideBySide<Item extends Span>(items: Item[]): (Item & Track)[] {
  const placed: (Item & Track)[] = []
  let group: Track[] = []
  let trackEnds: number[] = []
  for (const item of items.toSorted((a, b) => a.start - b.start)) {
    if (trackEnds.every((end) => end <= item.start)) [group, trackEnds] = [[], []]
    const free = trackEnds.findIndex((end) => end <= item.start)
    const next = { ...item, track: free < 0 ? trackEnds.length : free, tracks: 1 }
    trackEnds[next.track] = item.end
    placed.push(next)
    group.push(next)
    for (const member of group) member.tracks = trackEnds.length
  }
  return placed
}
