import type { Reader } from '@/lib/platform/db/types'
import { dateAt, toInstant } from '@/lib/platform/time/wall-clock'
import { perRevision, type Salon } from '@/lib/salon/settings/server/load-salon'
import { weighOffers } from '@/lib/scheduling/demand'
import { runsOf } from '@/lib/scheduling/lengths'
import type { Offer } from '@/lib/scheduling/types'
import { salonRules } from './salon-rules'

/** How many of the latest lines say what this salon's guests book. */
const LINES_COUNTED = 1000

/** Reads the latest runs before an instant. Cancelled ones count too, since a guest wanted them. */
async function readRuns(db: Reader, before: number): Promise<Offer[]> {
  const lines = await db.bookingLine.findMany({
    where: { startsAt: { lt: new Date(before) } },
    select: { bookingId: true, serviceId: true, duration: true, cleanupMinutes: true, joinsPrevious: true },
    orderBy: { startsAt: 'desc' },
    take: LINES_COUNTED,
  })
  const byVisit = lines.reverse().sort((a, b) => a.bookingId - b.bookingId)
  return runsOf(byVisit, ({ bookingId }) => bookingId).map((run) => ({
    serviceId: run[0].serviceId,
    duration: run.reduce((sum, { duration }) => sum + duration, 0),
    cleanupMinutes: run.at(-1)?.cleanupMinutes ?? 0,
  }))
}

const keptFor = perRevision((): { today?: string; offers?: Offer[] } => ({}))

/** What this salon's guests ask for. Only the days before today count, so one reading serves the whole day. */
export async function offersInDemand(db: Reader, salon: Salon, now: Date): Promise<Offer[]> {
  const { timeZone, offers: catalogue } = salonRules(salon)
  const today = dateAt(now, timeZone)
  const kept = keptFor(salon)
  if (kept.today === today && kept.offers) return kept.offers
  const offers = weighOffers(catalogue, await readRuns(db, toInstant(today, '00:00', timeZone)))
  Object.assign(kept, { today, offers })
  return offers
}
