import { MAX_EXTRA_SERVICES } from '@/lib/bookings/core/constants'
import { inChunks } from '@/lib/platform/runtime/in-chunks'
import { fold } from '@/lib/platform/text/fold'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import type { ServiceRow } from '@/lib/salon/settings/server/load-salon'
import { claimOf } from '@/lib/scheduling/lengths'
import type { RowReport } from '../../schemas'
import { type LineRow, type FindService, readLineRow } from './booking-rows'
import { foldedNames } from './catalogue-plan'
import { groupBy } from './pair-up'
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
  rows.sort((a, b) => a.start - b.start)
  rows.forEach((row, index) => {
    const before = rows[index - 1]
    if (!before || row.start >= endOf(before)) return
    row.start = claimOf(before, before.start).end
    row.report.warnings.push(remark('follows', { row: before.report.row }))
  })
  return rows
}

/** Joins rows into a visit. It is imported whole or not at all, so that a corrected file can bring it. */
function toVisit(rows: LineRow[]): VisitDraft | undefined {
  const faulty = rows.find(({ report }) => report.outcome === 'skip')
  const limit = MAX_EXTRA_SERVICES + 1
  if (!faulty && rows.length <= limit) return inSequence(rows) as VisitDraft
  const reason = faulty ? remark('visitSkipped', { row: faulty.report.row }) : remark('longVisit', { limit })
  for (const { report } of rows.filter(({ report }) => report.outcome !== 'skip'))
    Object.assign(report, { outcome: 'skip', reasons: [reason] })
}

/** Groups the rows that share booking number, client, day and status into visits, in order of their start. */
export async function visitDrafts(
  context: Context,
  services: ServiceRow[],
): Promise<{ drafts: VisitDraft[]; rows: RowReport[] }> {
  const findService = serviceFinder(services)
  const rows: RowReport[] = []
  const earlier = new Map<string, number>()
  const groups = new Map<string | number, LineRow[]>()
  for await (const lines of inChunks(context.table.lines, 200)) {
    for (const line of lines) {
      const row = readLineRow(new RowReader(context, line), findService)
      const { reference, person, date, start, serviceName, therapistName, visit, report } = row
      rows.push(report)
      const visitKey = [reference, person.foldedName, date, visit.status].join('\n')
      const key = [visitKey, start, serviceName, therapistName, person.phone, person.email].join('\n')
      const twin = report.outcome === 'skip' ? undefined : earlier.get(key)
      if (twin) {
        Object.assign(report, { outcome: 'match', reasons: [remark('sameAsRow', { row: twin })] })
        continue
      }
      if (report.outcome !== 'skip') earlier.set(key, line.row)
      const groupKey = reference ? visitKey : line.row
      if (!groups.get(groupKey)?.push(row)) groups.set(groupKey, [row])
    }
  }
  const drafts: VisitDraft[] = []
  for await (const chunk of inChunks([...groups.values()], 5000))
    drafts.push(...chunk.map(toVisit).filter((visit) => visit !== undefined))
  return { drafts: drafts.sort(([a], [b]) => a.start - b.start), rows }
}
