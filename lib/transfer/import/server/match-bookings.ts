import { isErased } from '@/lib/bookings/core/server/erased-booking'
import type { Prisma, Reader } from '@/lib/platform/db/types'
import { groupBy } from '@/lib/platform/lists/group-by'
import { memoized } from '@/lib/platform/lists/memoized'
import { fold } from '@/lib/platform/text/fold'
import { holdsTime, isOpen } from '@/lib/scheduling/booking-status'
import { type Entry, recogniseRows, type Source } from '@/lib/transfer/undo/server/ledger'
import { EVENT_REFERENCE } from '../format-schemas'
import { foldedNames } from './understand/catalogue-plan'
import { digest } from './understand/digest'
import { pairUp } from './understand/pair-up'
import { remark } from './understand/row-reader'
import type { VisitDraft } from './understand/visit-drafts'

const CANDIDATE = {
  id: true,
  clientId: true,
  name: true,
  status: true,
  startsAt: true,
  lines: { select: { position: true, serviceId: true, serviceName: true } },
} satisfies Prisma.BookingSelect
type Candidate = Prisma.BookingGetPayload<{ select: typeof CANDIDATE }>

/** A number this short may only count a sheet's rows, and so names another visit in the next sheet. */
const ROW_COUNTER = /^\d{0,3}$/

function isEvent([{ reference }]: VisitDraft): boolean {
  return reference.startsWith(EVENT_REFERENCE)
}

/**
 * Identifies a visit as its file has it: by the other system's number if there is one, or else by its start. An event
 * stays the same when the name in its title is edited.
 */
export function sourceOf(visit: VisitDraft): Source {
  const [{ reference, person, serviceName, date, report }] = visit
  const start = `${date} ${report.values.time}`
  const marks = ROW_COUNTER.test(reference) ? [start, fold(serviceName)] : [reference]
  const key = digest('booking', isEvent(visit) ? '' : person.foldedName, ...marks)
  return { key, content: digest(start) }
}

function beginsAlike([{ service, serviceName }]: VisitDraft, { lines }: Candidate): boolean {
  const first = lines.find(({ position }) => position === 0)
  return Boolean(
    first && (first.serviceId === service?.id || foldedNames(first.serviceName).includes(fold(serviceName))),
  )
}

/**
 * Reports the visits that the diary has already, and gives the others. A booking is the same if client, start and
 * first service are, or if it came from the same row, wherever it has been moved since. `claimed` holds the bookings
 * that earlier rows matched or made, since a client may have cancelled and booked the same time again.
 */
export async function withoutKnownVisits(
  db: Reader,
  visits: VisitDraft[],
  clientIds: Map<VisitDraft, number | undefined>,
  claimed: Set<number>,
  note?: (entries: Entry[]) => Promise<void>,
): Promise<VisitDraft[]> {
  const starts = [...new Set(visits.map(([{ start }]) => start))].map((start) => new Date(start))
  const source = memoized(sourceOf)
  const earlier = await recogniseRows(
    db,
    visits.map((visit) => source(visit).key),
  )
  const ids = [...earlier.values()].flat().map(({ recordId }) => recordId)
  const byId = new Map<number, Candidate>()
  for (const where of [{ startsAt: { in: starts } }, { id: { in: ids } }])
    for (const booking of await db.booking.findMany({ where, select: CANDIDATE }))
      byId.set(booking.id, booking)
  const unclaimed = [...byId.values()].filter(({ id }) => !claimed.has(id))
  const byKey = groupBy(unclaimed, ({ startsAt, name, clientId }) => [
    `${+startsAt} ${fold(name)}`,
    `${+startsAt} #${clientId}`,
  ])

  /** The bookings that came from this row. `hasMoved` takes the one that its number had at another start. */
  function fromRow(visit: VisitDraft, hasMoved = false): Candidate[] {
    const { key, content } = source(visit)
    const entries = earlier.get(key) ?? []
    const isOne = entries.every(({ recordId }) => recordId === entries[0]?.recordId)
    return entries
      .filter((entry) => !claimed.has(entry.recordId) && (hasMoved ? isOne : entry.content === content))
      .flatMap(({ recordId }) => byId.get(recordId) ?? [])
  }

  const at = (start: number, who: string): Candidate[] => byKey.get(`${start} ${who}`) ?? []

  function atItsStart(visit: VisitDraft): Candidate[] {
    const [{ start, person }] = visit
    return [...at(start, person.foldedName), ...at(start, `#${clientIds.get(visit)}`)].filter((booking) =>
      beginsAlike(visit, booking),
    )
  }

  const certain = memoized((visit: VisitDraft) => [...fromRow(visit), ...atItsStart(visit)])
  const isCertain = (visit: VisitDraft, booking: Candidate): boolean => certain(visit).includes(booking)
  const pairs = pairUp(visits, (visit) => [...certain(visit), ...fromRow(visit, true)], [
    (visit, booking) => isCertain(visit, booking) && visit[0].visit.status === booking.status,
    isCertain,
    // Only a visit that is still to come can have been moved. Otherwise its number has been given again.
    ([{ visit }], booking) => holdsTime(visit) && isOpen(booking),
    // An event's number never is, but one that is over may be dragged on to the client's next visit.
    (rows) => isEvent(rows) && !isOpen(rows[0].visit),
  ])
  const entries: Entry[] = []
  for (const [rows, booking] of pairs) {
    const { id, status, lines } = booking
    const [{ visit, person, report }] = rows
    for (const { report } of rows)
      Object.assign(report, { outcome: 'match', reasons: [remark('knownBooking', { id: String(id) })] })
    if (!isCertain(rows, booking)) report.warnings.push(remark('movedElsewhere'))
    else if (!fromRow(rows).includes(booking)) entries.push({ ...source(rows), recordId: id })
    if (visit.status !== status || rows.length !== lines.length || !beginsAlike(rows, booking))
      report.warnings.push(remark('bookingKept'))
    if (isEvent(rows) && fold(booking.name) !== person.foldedName && booking.clientId !== clientIds.get(rows))
      report.warnings.push(remark('otherName', { name: booking.name }))
    claimed.add(id)
  }
  await note?.(entries)
  const unknown = visits.filter((visit) => !pairs.has(visit))
  for (const visit of unknown.filter(([{ person }]) => person.foldedName))
    if (at(visit[0].start, '').some((booking) => isErased(booking) && beginsAlike(visit, booking)))
      visit[0].report.warnings.push(remark('erasedBefore'))
  return unknown
}
