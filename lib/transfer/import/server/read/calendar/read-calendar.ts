import { formatDate } from '@/lib/platform/i18n/format'
import type { Localized } from '@/lib/platform/i18n/locales'
import type { Phrase } from '@/lib/platform/i18n/phrase'
import { paced } from '@/lib/platform/runtime/in-chunks'
import { dateAt } from '@/lib/platform/time/wall-clock'
import type { ServiceRow } from '@/lib/salon/settings/server/load-salon'
import { columnHeading } from '../../../columns'
import type { CalendarLists } from '../../../format-schemas'
import { MAX_EVENTS, MAX_EXPANDED_BYTES, READING_PATIENCE_MS } from '../../../limits'
import { refusal } from '../../../refusal'
import { remark } from '../../understand/row-reader'
import { blocksOf } from '../content-lines'
import { addLine, type FileContent, type PackedLine, type Reading } from '../grid'
import { EVENT_FIELDS, type EventContext, reasonToSkip, rowsOf } from './event-rows'
import { loadIsClient } from './is-client'
import { isCalendarProperty } from './parse-event'
import { Titles } from './read-titles'
import { expand, type Expansion, unexpanded } from './series'
import { StoredEvents } from './stored-events'
import { Zones } from './zones'

/** Reads the file's events, and hands its time zones to `zones`. */
async function readEvents(text: Iterable<string>, zones: Zones): Promise<StoredEvents> {
  const events = new StoredEvents()
  for await (const { name, lines } of blocksOf(text, ['VEVENT', 'VTIMEZONE'], isCalendarProperty)) {
    if (name === 'VTIMEZONE') zones.define(lines)
    else events.add(lines)
    if (events.count > MAX_EVENTS) throw refusal('tooManyEvents', { limit: MAX_EVENTS })
  }
  return events
}

function limitWarnings({ cutAt, hasFaultyRule }: Expansion, { locale }: Reading): Phrase[] {
  if (hasFaultyRule) return [remark('faultyRule')]
  return cutAt ? [remark('repeatsCut', { date: formatDate(cutAt, locale, 'medium') })] : []
}

function listedServices(catalogue: ServiceRow[], { salon, locale }: Reading): CalendarLists['services'] {
  const categories = new Map(salon.categories.map(({ id, name }) => [id, (name as Localized)[locale]]))
  return catalogue.map(({ slug, name, categoryId }) => ({
    slug: slug ?? '',
    name: (name as Localized)[locale],
    category: categories.get(categoryId ?? 0) ?? '',
  }))
}

/** Makes the rows of a calendar's events and their repeats, and lists the titles to which services can be assigned. */
export async function readCalendar(text: Iterable<string>, reading: Reading): Promise<FileContent> {
  const { salon, now, t } = reading
  const zones = new Zones(salon.settings.timeZone)
  const events = await readEvents(text, zones)
  const isClient = await loadIsClient(salon.settings)
  const context: EventContext = { ...reading, zones, events, isClient }
  const catalogue = salon.services.filter(({ archivedAt }) => !archivedAt)
  const titles = new Titles(catalogue, isClient, reading)
  const today = dateAt(now, salon.settings.timeZone)
  const deadline = performance.now() + READING_PATIENCE_MS
  const lines: PackedLine[] = []
  let size = 0
  addLine(
    lines,
    0,
    EVENT_FIELDS.map((field) => columnHeading(t, field)),
  )

  for await (const series of paced(events.series())) {
    for (const { title, isAllDay } of [series.event, ...series.replacements])
      if (!isAllDay) titles.of(title).listed.count++
    // A series that is no booking is reported once, not for each of its dates.
    const isSkipped = reasonToSkip(series.event, titles.of(series.event.title)) !== undefined
    const expansion = isSkipped ? unexpanded(series) : expand(series, zones, today)
    const ofSeries = limitWarnings(expansion, reading)
    for await (const occurrence of paced(expansion.occurrences)) {
      const { rows, reason, warnings = [] } = rowsOf(occurrence, titles.of(occurrence.event.title), context)
      warnings.push(...ofSeries.splice(0))
      for (const cells of rows) {
        addLine(lines, lines.length, cells, {
          reason,
          warnings: warnings.length > 0 ? warnings.splice(0) : undefined,
        })
        size += lines.at(-1)?.packed.length ?? 0
      }
      if (size > MAX_EXPANDED_BYTES) throw refusal('tooManyRepeats')
    }
    if (performance.now() > deadline) throw refusal('tooManyRepeats')
  }
  const calendar = { titles: titles.listed(), services: listedServices(catalogue, reading) }
  return { lines, questions: [], lists: { calendar } }
}
