import { MAX_EXTRA_SERVICES } from '@/lib/bookings/core/constants'
import { distinct } from '@/lib/platform/lists/distinct'
import { addToGroup, groupBy } from '@/lib/platform/lists/group-by'
import { memoized } from '@/lib/platform/lists/memoized'
import { paced } from '@/lib/platform/runtime/in-chunks'
import { fold } from '@/lib/platform/text/fold'
import { DAY_MS, MINUTE_MS } from '@/lib/platform/time/dates'
import type { ServiceRow } from '@/lib/salon/settings/server/load-salon'
import { claimMinutes } from '@/lib/scheduling/lengths'
import type { PackedLine } from '../read/grid'
import type { RowList } from '../row-list'
import { type LineRow, type FindService, readLineRow } from './booking-rows'
import { foldedNames } from './catalogue-plan'
import { digest } from './digest'
import { contactKinds } from './match-people'
import { type Context, remark, RowReader } from './row-reader'

/** A visit's lines in order. The first holds the details of the whole visit. */
export type VisitDraft = [LineRow, ...LineRow[]]

function endOf({ start, duration }: Pick<LineRow, 'start' | 'duration'>): number {
  return start + duration * MINUTE_MS
}

function serviceFinder(services: ServiceRow[]): FindService {
  const byName = groupBy(services, ({ name }) => foldedNames(name))
  const bySlug = groupBy(services, ({ slug, formerSlugs }) => [
    slug,
    ...formerSlugs.map((former) => former.slug),
  ])
  return (row, name, duration) => {
    const slug = row.text('serviceSlug', 200)
    const [addressed] = bySlug.get(slug || name) ?? []
    if (slug && addressed) return addressed
    // In our own export, only an archived service lacks a slug.
    const wantsArchived = !slug && row.context.table.places.has('serviceSlug')
    const fit = (service: ServiceRow): number =>
      (Boolean(service.archivedAt) === wantsArchived ? 2 : 0) + (service.duration === duration ? 1 : 0)
    const [best, second] = [...(byName.get(fold(name)) ?? [])].sort((a, b) => fit(b) - fit(a))
    if (best && second && fit(best) === fit(second)) row.warn(remark('severalServices', { name }))
    return best ?? addressed
  }
}

/** Starts each line after the one before, since some systems repeat the visit's start on each of its rows. */
function inSequence(rows: LineRow[]): LineRow[] {
  rows.forEach((row, index) => {
    const before = rows[index - 1]
    if (!before || row.start >= endOf(before)) return
    row.start = before.start + claimMinutes(before) * MINUTE_MS
    row.report.warnings.push(remark('follows', { row: before.report.row }))
  })
  return rows
}

/** Gives a visit the notes of all its rows, and the contact details that only a later row has. */
function withAllDetails(rows: VisitDraft): VisitDraft {
  for (const field of ['phone', 'email'] as const)
    rows[0].person[field] ??= rows.find(({ person }) => person[field])?.person[field] ?? null
  for (const field of ['note', 'remark'] as const)
    rows[0].visit[field] = distinct(rows.map(({ visit }) => visit[field] || null)).join('\n\n')
  return rows
}

/** The little that is kept of a row until its batch, when it is read again. */
interface RowOutline {
  line: PackedLine
  start: number
  foldedName: string
  contactKinds: number
  therapistName: string
  /** The service's name, if the catalogue lacks it. */
  unlistedName: string | undefined
}

export type VisitOutline = [RowOutline, ...RowOutline[]]
type ReadRow = (line: PackedLine) => LineRow

/** Makes outlines that share one copy of each name. */
function outliner(): (line: PackedLine, row: LineRow) => RowOutline {
  const once = memoized((name: string) => name)
  return (line, { start, person, therapistName, service, serviceName }) => ({
    line,
    start,
    foldedName: once(person.foldedName),
    contactKinds: contactKinds(person),
    therapistName: once(therapistName),
    unlistedName: service ? undefined : once(serviceName),
  })
}

type GroupKey = string | number

/** Groups the rows that share booking number, client, day and status, and reports those that are faulty or repeated. */
async function groupRows(
  lines: PackedLine[],
  read: ReadRow,
  rows: RowList,
): Promise<{ groups: Map<GroupKey, VisitOutline>; faultyRows: Map<GroupKey, number> }> {
  const outline = outliner()
  const earlier = new Map<string, number>()
  const groups = new Map<GroupKey, VisitOutline>()
  const faultyRows = new Map<GroupKey, number>()
  for await (const line of paced(lines)) {
    const row = read(line)
    const { reference, person, date, start, serviceName, therapistName, visit, report } = row
    const visitKey = [reference, person.foldedName, date, visit.status]
    const groupKey = reference ? digest(...visitKey) : line.row
    const key = digest(...visitKey, start, serviceName, therapistName, person.phone, person.email)
    const twin = earlier.get(key)
    const said = [visit.note, visit.remark, row.remarks.alert].filter(Boolean).join(' ')
    if (said && twin && !earlier.has(digest(key, said)))
      report.warnings.push(remark('twinSaysMore', { value: said.slice(0, 80) }))
    if (said && !twin) earlier.set(digest(key, said), line.row)
    if (report.outcome === 'skip') {
      if (!faultyRows.has(groupKey)) faultyRows.set(groupKey, line.row)
      rows.add(report)
    } else if (twin) rows.add({ ...report, outcome: 'match', reasons: [remark('sameAsRow', { row: twin })] })
    else {
      earlier.set(key, line.row)
      addToGroup(groups, groupKey, outline(line, row))
    }
  }
  return { groups, faultyRows }
}

/** Finds the file's visits, in order of their start. Each is imported whole or not at all, so that a corrected file can bring it. */
export async function findVisits(
  context: Context,
  services: ServiceRow[],
  rows: RowList,
): Promise<{ visits: VisitOutline[]; draftOf(visit: VisitOutline): VisitDraft }> {
  const findService = serviceFinder(services)
  const read: ReadRow = (line) => readLineRow(new RowReader(context, line), findService)
  const { groups, faultyRows } = await groupRows(context.table.lines, read, rows)
  const limit = MAX_EXTRA_SERVICES + 1

  // Sort day by day, since sorting a long file at once would hold up the server.
  const byDay = new Map<number, VisitOutline[]>()
  for await (const [key, group] of paced(groups)) {
    const row = faultyRows.get(key)
    if (row || group.length > limit) {
      const reasons = [row ? remark('visitSkipped', { row }) : remark('longVisit', { limit })]
      for await (const { line } of paced(group)) rows.add({ ...read(line).report, outcome: 'skip', reasons })
      continue
    }
    const day = Math.floor(group.sort((a, b) => a.start - b.start)[0].start / DAY_MS)
    for (const { contactKinds } of group) group[0].contactKinds |= contactKinds
    addToGroup(byDay, day, group)
  }
  const visits: VisitOutline[] = []
  for await (const [, ofDay] of paced([...byDay].sort(([a], [b]) => a - b)))
    for (const visit of ofDay.sort((a, b) => a[0].start - b[0].start)) visits.push(visit)
  return {
    visits,
    draftOf: (visit) => withAllDetails(inSequence(visit.map(({ line }) => read(line))) as VisitDraft),
  }
}
