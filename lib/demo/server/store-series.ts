import { USUAL_REPEATS } from '@/lib/bookings/repeats/schemas'
import { planRepeats, proposeRepeats } from '@/lib/bookings/repeats/server/plan-repeats'
import { read } from '@/lib/platform/db/read'
import { DAY_MS } from '@/lib/platform/time/dates'

/** Makes a regular of one of the next guests. She has no e-mail address, so that no mail about it goes out. */
export async function storeSeries(now: Date): Promise<void> {
  const first = await read.booking.findFirst({
    where: {
      startsAt: { gt: new Date(now.getTime() + DAY_MS) },
      status: 'confirmed',
      email: null,
      client: { courses: { none: {} } },
      lines: { every: { service: { courseVisits: null } } },
    },
    orderBy: [{ startsAt: 'asc' }, { id: 'asc' }],
  })
  if (!first) return
  const proposal = await proposeRepeats(first.id, USUAL_REPEATS, now)
  const visits = proposal.visits.filter(({ therapistId }) => therapistId !== null)
  if (visits.length > 0) await planRepeats(first.id, { visits }, { user: null, now }, 'en')
}
