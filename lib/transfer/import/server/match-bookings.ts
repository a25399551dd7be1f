import { lineMills } from '@/lib/bookings/core/prices'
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
  phone: true,
  email: true,
  note: true,
  lines: { orderBy: { position: 'asc' } },
} satisfies Prisma.BookingSelect
type Candidate = Prisma.BookingGetPayload<{ select: typeof CANDIDATE }>

/** A number this short may only count a sheet's rows, and so names another visit in the next sheet. */
const ROW_COUNTER = /^\d{0,3}$/

function isEvent([{ reference }]: VisitDraft): boolean {
  return reference.startsWith(EVENT_REFERENCE)
}

/** Identifies a visit as its file has it: by the other system's number if there is one, or else by name and start. */
export function sourceOf(visit: VisitDraft): Source {
  const [{ reference, person, serviceName, date, report }] = visit
  const start = `${date} ${report.values.time}`
  const marks = ROW_COUNTER.test(reference) ? [person.foldedName, start, fold(serviceName)] : [reference]
  // An event stays the same when the name in its title is edited.
  return {
    key: digest('booking', ...marks),
    content: `${digest(start)} ${digest(isEvent(visit) || person.foldedName)}`,
  }
}

function beginsAlike([{ service, serviceName }]: VisitDraft, { lines }: Candidate): boolean {
  const [first] = lines
  return Boolean(
    first && (first.serviceId === service?.id || foldedNames(first.serviceName).includes(fold(serviceName))),
  )
}

function isReachedAlike([{ person }]: VisitDraft, booking: Candidate): boolean {
  return (['phone', 'email'] as const).some((field) => person[field] && person[field] === booking[field])
}

/** Whether the file differs from the booking. A length or price like the catalogue's may not be the file's own. */
function saysMore(rows: VisitDraft, booking: Candidate): boolean {
  const [{ visit }] = rows
  const { status, note, lines } = booking
  const isOtherLine = ({ duration, priceMills, service }: VisitDraft[0], at: number): boolean => {
    const line = lines[at]
    const prices = [line && lineMills(line), line?.listPriceMills, service?.priceMills]
    return ![line?.duration, service?.duration].includes(duration) || !prices.includes(priceMills)
  }
  const hasOtherLines = rows.length !== lines.length || !beginsAlike(rows, booking) || rows.some(isOtherLine)
  return hasOtherLines || visit.status !== status || !note.includes(visit.note)
}

/**
 * Reports the visits that the diary has already, and gives each with its client, unless the file names another. A
 * booking is the same if client, start and first service are, or if it came from the same row, wherever it has been
 * moved since. `claimed` holds the bookings that earlier rows matched or made, since a client may have cancelled and
 * booked the same time again.
 */
export async function matchVisits(
  db: Reader,
  visits: VisitDraft[],
  clientIds: Map<VisitDraft, number | undefined>,
  claimed: Set<number>,
  note?: (entries: Entry[]) => Promise<void>,
): Promise<Map<VisitDraft, number | null>> {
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

  /** The bookings that came from this row, or from one with its number that had only its start or its name. */
  function fromRow(visit: VisitDraft, part?: 'start' | 'name'): Candidate[] {
    const { key, content } = source(visit)
    const [start = '', name = ''] = content.split(' ')
    const entries = (earlier.get(key) ?? []).filter((entry) =>
      entry.content?.includes(part ? { start, name }[part] : content),
    )
    // A number that has led to several bookings does not say which of them has changed.
    if (part && entries.some(({ recordId }) => recordId !== entries[0]?.recordId)) return []
    return entries.flatMap(({ recordId }) => (claimed.has(recordId) ? [] : (byId.get(recordId) ?? [])))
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
  const changed = memoized((visit: VisitDraft) => [...fromRow(visit, 'name'), ...fromRow(visit, 'start')])
  const isHers = (visit: VisitDraft, booking: Candidate): boolean => fromRow(visit, 'name').includes(booking)
  const pairs = pairUp(visits, (visit) => [...certain(visit), ...changed(visit)], [
    (visit, booking) => isCertain(visit, booking) && visit[0].visit.status === booking.status,
    isCertain,
    // Only a visit that is still to come can have been moved. Otherwise its number has been given again.
    (rows, booking) => isHers(rows, booking) && holdsTime(rows[0].visit) && isOpen(booking),
    // An event's number never is, but one that is over may be dragged on to the client's next visit.
    (rows) => isEvent(rows) && !isOpen(rows[0].visit),
    // Another name at the same start was corrected if she is reached alike. Otherwise it is a group's booking number.
    (rows, booking) => !isHers(rows, booking) && beginsAlike(rows, booking) && isReachedAlike(rows, booking),
  ])
  const entries: Entry[] = []
  const matched = new Map<VisitDraft, number | null>()
  for (const [rows, booking] of pairs) {
    const { id } = booking
    const [{ person, report }] = rows
    for (const { report } of rows)
      Object.assign(report, { outcome: 'match', reasons: [remark('knownBooking', { id: String(id) })] })
    const isRenamed = !isCertain(rows, booking) && fromRow(rows, 'start').includes(booking)
    if (!isCertain(rows, booking) && !isRenamed) report.warnings.push(remark('movedElsewhere'))
    else if (!isRenamed && !fromRow(rows).includes(booking)) entries.push({ ...source(rows), recordId: id })
    if (saysMore(rows, booking)) report.warnings.push(remark('bookingKept'))
    const hasOtherName = fold(booking.name) !== person.foldedName && booking.clientId !== clientIds.get(rows)
    const namesAnother = (isEvent(rows) || isRenamed) && hasOtherName
    if (namesAnother) report.warnings.push(remark('otherName', { name: booking.name }))
    matched.set(rows, namesAnother ? null : booking.clientId)
    claimed.add(id)
  }
  await note?.(entries)
  for (const visit of visits.filter((each) => !pairs.has(each) && each[0].person.foldedName))
    if (at(visit[0].start, '').some((booking) => isErased(booking) && beginsAlike(visit, booking)))
      visit[0].report.warnings.push(remark('erasedBefore'))
  return matched
}
