import type { Interval } from '@/lib/scheduling/types'

export function overlaps(a: Interval, b: Interval): boolean {
  return a.start < b.end && b.start < a.end
}

export function contains(outer: Interval, inner: Interval): boolean {
  return outer.start <= inner.start && inner.end <= outer.end
}

/** For each window, the items that overlap it. The windows' starts and ends must both ascend. */
export function bucketByWindow<Item extends Interval>(items: Item[], windows: Interval[]): Item[][] {
  const buckets = windows.map((): Item[] => [])
  for (const item of items) {
    for (let index = firstEndingAfter(windows, item.start); index < windows.length; index++) {
      const window = windows[index]
      if (!window || window.start >= item.end) break
      buckets[index]?.push(item)
    }
  }
  return buckets
}

function firstEndingAfter(windows: Interval[], instant: number): number {
  let low = 0
  let high = windows.length
  while (low < high) {
    const middle = (low + high) >> 1
    if ((windows[middle]?.end ?? Infinity) > instant) high = middle
    else low = middle + 1
  }
  return low
}

/** What is left of the ranges outside the cuts, in the ranges' order. */
export function subtract(ranges: Interval[], cuts: Interval[]): Interval[] {
  let left = ranges
  for (const cut of cuts) {
    const kept: Interval[] = []
    for (const range of left) {
      if (!overlaps(range, cut)) kept.push(range)
      else {
        if (range.start < cut.start) kept.push({ start: range.start, end: cut.start })
        if (cut.end < range.end) kept.push({ start: cut.end, end: range.end })
      }
    }
    left = kept
  }
  return left
}

export function totalLength(intervals: Interval[]): number {
  return intervals.reduce((sum, { start, end }) => sum + end - start, 0)
}

/** Sorts intervals, drops empty ones, and joins those that touch or overlap. */
export function united(intervals: Interval[]): Interval[] {
  const whole: Interval[] = []
  for (const { start, end } of [...intervals].sort((a, b) => a.start - b.start)) {
    if (start >= end) continue
    const last = whole.at(-1)
    if (!last || last.end < start) whole.push({ start, end })
    else if (last.end < end) last.end = end
  }
  return whole
}

/** The times that lie in both lists, each of which is in order. */
export function intersect(first: Interval[], second: Interval[]): Interval[] {
  const shared: Interval[] = []
  for (const a of first) {
    for (const b of second) {
      if (overlaps(a, b)) shared.push({ start: Math.max(a.start, b.start), end: Math.min(a.end, b.end) })
    }
  }
  return shared
}

/** All time before, between and after the intervals, which must be in order and apart. */
export function outside(intervals: Interval[]): Interval[] {
  const gaps: Interval[] = []
  let start = -Infinity
  for (const interval of intervals) {
    if (start < interval.start) gaps.push({ start, end: interval.start })
    start = interval.end
  }
  if (start < Infinity) gaps.push({ start, end: Infinity })
  return gaps
}

export function holds({ start, end }: Interval, moment: number): boolean {
  return start <= moment && moment < end
}
