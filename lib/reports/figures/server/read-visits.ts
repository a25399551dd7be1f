import { read } from '@/lib/platform/db/read'
import { MINUTE_MS } from '@/lib/platform/time/dates'
import { equipmentFor } from '@/lib/salon/schedule/server/salon-rules'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import type { CountedVisit } from '../tally'

interface Row {
  id: number
  clientId: number | null
  status: string
  cancelReason: string | null
  source: string
  discountPercent: number
  cameBefore: number | bigint
  serviceId: number
  therapistId: number
  priceCents: number
  minutes: number | bigint
  startsAt: Date
}

function outcomeOf({ status, cancelReason }: Row): CountedVisit['outcome'] {
  if (status !== 'cancelled') return 'stands'
  return cancelReason === 'no-show' ? 'no-show' : 'cancelled'
}

/** The bookings that begin in a span. It is raw SQL, because Prisma cannot ask for a client's earlier visit. */
export async function readVisits(
  salon: Salon,
  span: { gte: Date; lt: Date },
  now: Date,
): Promise<CountedVisit[]> {
  const rows = await read.$queryRaw<Row[]>`
    SELECT b."id", b."clientId", b."status", b."cancelReason", b."source", b."discountPercent",
      CASE WHEN EXISTS (
        SELECT 1 FROM "Booking" earlier
        WHERE earlier."clientId" = b."clientId" AND earlier."startsAt" < b."startsAt"
          AND earlier."status" <> 'cancelled'
      ) THEN 1 ELSE 0 END AS "cameBefore",
      t."serviceId", t."therapistId", t."priceCents", t."duration" + t."cleanupMinutes" AS "minutes", t."startsAt"
    FROM "Booking" b JOIN "BookedTreatment" t ON t."bookingId" = b."id"
    WHERE b."startsAt" >= ${span.gte} AND b."startsAt" < ${span.lt}
    ORDER BY b."startsAt", t."position"`

  const visits = new Map<number, CountedVisit>()
  for (const row of rows) {
    const { id, clientId, source, discountPercent, serviceId, therapistId, priceCents } = row
    const start = row.startsAt.getTime()
    const visit = visits.get(id) ?? {
      clientId,
      isFirstVisit: Number(row.cameBefore) === 0,
      outcome: outcomeOf(row),
      hasBegun: start <= now.getTime(),
      source,
      discountPercent,
      start,
      treatments: [],
    }
    const end = start + Number(row.minutes) * MINUTE_MS
    const equipmentIds = equipmentFor(salon, serviceId)
    visit.treatments.push({ serviceId, therapistId, equipmentIds, priceCents, start, end })
    visits.set(id, visit)
  }
  return [...visits.values()]
}
