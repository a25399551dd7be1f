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

/** Joins the intervals that touch. They must be in order, and must not overlap. */
export function joined(intervals: Interval[]): Interval[] {
  const whole: Interval[] = []
  for (const { start, end } of intervals) {
    const last = whole.at(-1)
    if (last?.end === start) last.end = end
    else whole.push({ start, end })
  }
  return whole
}
