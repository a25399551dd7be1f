import type { Reader } from '@/lib/platform/db/types'
import { fold } from '@/lib/platform/text/fold'
import { foldedNames } from './understand/catalogue-plan'
import { groupBy, pairUp } from './understand/pair-up'
import { remark } from './understand/row-reader'
import type { VisitDraft } from './understand/visit-drafts'

/**
 * Reports the visits that the diary has already, and gives the others. A booking is the same if client, start and
 * first service are. `claimed` holds the bookings that earlier rows matched or made, since a client may have
 * cancelled and booked the same time again.
 */
export async function withoutKnownVisits(
  db: Reader,
  visits: VisitDraft[],
  clientIdOf: (visit: VisitDraft) => number | undefined,
  claimed: Set<number>,
): Promise<VisitDraft[]> {
  const starts = [...new Set(visits.map(([{ start }]) => start))].map((start) => new Date(start))
  const bookings = await db.booking.findMany({
    where: { startsAt: { in: starts } },
    select: {
      id: true,
      clientId: true,
      name: true,
      status: true,
      startsAt: true,
      lines: { select: { position: true, serviceId: true, serviceName: true } },
    },
  })
  const unclaimed = bookings.filter(({ id }) => !claimed.has(id))
  const byKey = groupBy(unclaimed, ({ startsAt, name, clientId }) => [
    `${+startsAt} ${fold(name)}`,
    `${+startsAt} #${clientId}`,
  ])

  function candidates(visit: VisitDraft): typeof bookings {
    const [{ start, person, service, serviceName }] = visit
    return [`${start} ${person.foldedName}`, `${start} #${clientIdOf(visit)}`]
      .flatMap((key) => byKey.get(key) ?? [])
      .filter(({ lines }) => {
        const first = lines.find(({ position }) => position === 0)
        return (
          first &&
          (first.serviceId === service?.id || foldedNames(first.serviceName).includes(fold(serviceName)))
        )
      })
  }

  const pairs = pairUp(visits, candidates, [([{ visit }], { status }) => visit.status === status, () => true])
  for (const [rows, { id, status, lines }] of pairs) {
    claimed.add(id)
    for (const { report } of rows)
      Object.assign(report, { outcome: 'match', reasons: [remark('knownBooking', { id: String(id) })] })
    const [{ visit, report }] = rows
    if (visit.status !== status || rows.length !== lines.length) report.warnings.push(remark('bookingKept'))
  }
  return visits.filter((visit) => !pairs.has(visit))
}
