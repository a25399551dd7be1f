import { toMinutes } from '@/lib/platform/time/dates'
import type { TimeRange } from '@/lib/scheduling/types'

/** Sorts ranges, drops empty ones and joins those that touch, so that only a real gap counts as a break. */
export function mergeRanges(ranges: TimeRange[]): TimeRange[] {
  const merged: TimeRange[] = []
  for (const { start, end } of [...ranges].sort((a, b) => toMinutes(a.start) - toMinutes(b.start))) {
    if (start >= end) continue
    const last = merged.at(-1)
    if (!last || last.end < start) merged.push({ start, end })
    else if (last.end < end) last.end = end
  }
  return merged
}

/** The times that lie in both lists. Each list must have been through `mergeRanges`. */
export function intersectRanges(first: TimeRange[], second: TimeRange[]): TimeRange[] {
  const shared: TimeRange[] = []
  for (const a of first) {
    for (const b of second) {
      const start = a.start > b.start ? a.start : b.start
      const end = a.end < b.end ? a.end : b.end
      if (start < end) shared.push({ start, end })
    }
  }
  return shared
}

/** Writes ranges as text, such as 10:00–13:30, 14:00–18:00. */
export function rangesText(ranges: TimeRange[]): string {
  return ranges.map(({ start, end }) => `${start}–${end}`).join(', ')
}
