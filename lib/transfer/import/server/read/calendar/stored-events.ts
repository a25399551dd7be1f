import { addToGroup } from '@/lib/platform/lists/group-by'
import { digest } from '../../understand/digest'
import { pack, unpackCells } from '../grid'
import { type CalendarEvent, parseEvent } from './parse-event'
import { repeats, type Series } from './series'

interface StoredEvent {
  packed: string
  /** Its first day, as a number to sort by. */
  day: number
  /** The digest of its UID, if it repeats. */
  seriesKey?: string
}

function restore({ packed }: StoredEvent): CalendarEvent {
  return parseEvent(unpackCells(packed).map(String))
}

/** Outlook leaves out the texts that a moved date shares with its series. */
function withTextsOf({ title, note }: CalendarEvent, replacement: CalendarEvent): CalendarEvent {
  return replacement.title ? replacement : { ...replacement, title, note: replacement.note || note }
}

/**
 * Keeps a calendar's events until the file has been read, since a moved date may stand far from its series. They are
 * kept as text and parsed again, because the parsed events of a long file would not fit in memory.
 */
export class StoredEvents {
  private readonly events: StoredEvent[] = []
  private readonly replacements = new Map<string, StoredEvent[]>()
  private readonly uidCounts = new Map<string, number>()
  count = 0

  add(lines: string[]): void {
    const event = parseEvent(lines)
    const key = digest(event.uid)
    const day = Number(event.start?.date.replaceAll('-', '') ?? 0)
    const stored = { packed: pack(lines), day, seriesKey: repeats(event) ? key : undefined }
    this.count++
    if (!event.replaces) {
      this.events.push(stored)
      this.uidCounts.set(key, (this.uidCounts.get(key) ?? 0) + 1)
    } else addToGroup(this.replacements, key, stored)
  }

  /** Whether several events have this UID, although each should have its own. */
  isShared(uid: string): boolean {
    return (this.uidCounts.get(digest(uid)) ?? 0) > 1
  }

  /** Yields each event with its replacements, in order of its first day. Those whose series is missing come last. */
  *series(): Generator<Series> {
    for (const stored of this.events.sort((a, b) => a.day - b.day)) {
      const [event, key = ''] = [restore(stored), stored.seriesKey]
      const replacements = this.replacements.get(key) ?? []
      this.replacements.delete(key)
      yield { event, replacements: replacements.map((each) => withTextsOf(event, restore(each))) }
    }
    for (const alone of [...this.replacements.values()].flat())
      yield { event: restore(alone), replacements: [] }
  }
}
