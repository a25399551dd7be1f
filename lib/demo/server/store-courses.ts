import { reassignBookings } from '@/lib/bookings/core/server/commit/commit-in-bulk'
import { recalculateCourse } from '@/lib/bookings/core/server/commit/recalculate-course'
import { agreedTerms, termColumns } from '@/lib/bookings/courses/server/agreed-terms'
import { usualTerms } from '@/lib/bookings/courses/terms'
import type { Rows, Transaction } from '@/lib/platform/db/types'
import { write } from '@/lib/platform/db/write'
import { DAY_MS } from '@/lib/platform/time/dates'
import { offerOf } from '@/lib/salon/catalog/server/course-offer-columns'
import { listedService } from '@/lib/salon/catalog/server/present-catalog'
import { loadSalon, type ServiceRow } from '@/lib/salon/settings/server/load-salon'

const LOOK_BACK_MS = 400 * DAY_MS
/** For each course of a service: how many intervals ago its latest visit was, and how many it has had at most. */
const STORIES = [
  { intervalsAgo: -0.05, visits: 4, billing: 'prepaid' },
  { intervalsAgo: -0.3, visits: 6 },
  { intervalsAgo: 0.4, visits: 2 },
  { intervalsAgo: 1.1, visits: 3 },
  { intervalsAgo: 2, visits: Infinity },
]

async function hasVisitAround(
  tx: Transaction,
  clientId: number,
  { startsAt }: Rows.Booking,
): Promise<boolean> {
  const around = { gt: new Date(Number(startsAt) - DAY_MS), lt: new Date(Number(startsAt) + DAY_MS) }
  return (await tx.booking.count({ where: { clientId, startsAt: around } })) > 0
}

/** Hands earlier visits of the service, an interval apart, to the client of a later one. */
async function storeCoursesOf(tx: Transaction, service: ServiceRow, now: Date): Promise<void> {
  const actor = { user: null, now }
  const terms = {
    ...termColumns(agreedTerms(await loadSalon(tx), usualTerms(offerOf(service)), {})),
    serviceId: service.id,
    serviceName: listedService(service).name,
  }
  const interval = terms.recommendedDays * DAY_MS
  const unused = await tx.booking.findMany({
    where: {
      startsAt: { gt: new Date(now.getTime() - LOOK_BACK_MS) },
      status: { notIn: ['pending', 'cancelled'] },
      lines: { every: { serviceId: service.id } },
    },
    orderBy: [{ startsAt: 'desc' }, { id: 'desc' }],
  })
  const takeUpTo = (instant: number): Rows.Booking | undefined => {
    const index = unused.findIndex(({ startsAt }) => Number(startsAt) <= instant)
    return index < 0 ? undefined : unused.splice(index, 1)[0]
  }

  for (const story of STORIES) {
    const latest = takeUpTo(now.getTime() - story.intervalsAgo * interval)
    const clientId = latest?.clientId
    if (!clientId || (await tx.course.count({ where: { clientId } }))) continue
    const { name, email, phone, locale, searchText, discountPercent } = latest
    const bookingIds = [latest.id]
    let first = latest
    while (bookingIds.length < Math.min(story.visits, terms.visitCount)) {
      const earlier = takeUpTo(Number(first.startsAt) - interval + DAY_MS / 2)
      if (!earlier) break
      if (await hasVisitAround(tx, clientId, earlier)) continue
      const data = { clientId, name, email, phone, locale, searchText, discountPercent }
      await reassignBookings(tx, actor, { id: earlier.id }, data)
      first = earlier
      bookingIds.push(first.id)
    }
    const create = bookingIds.map((bookingId) => ({ bookingId }))
    const data = {
      ...terms,
      billing: story.billing,
      clientId,
      createdAt: first.createdAt,
      visits: { create },
    }
    await recalculateCourse(tx, (await tx.course.create({ data })).id, now)
  }
}

/** Stores courses at every stage, made of visits that the demo has already. */
export async function storeCourses(now: Date): Promise<void> {
  for (const service of (await loadSalon()).services) {
    if (service.courseVisits && !service.isLine) await write((tx) => storeCoursesOf(tx, service, now))
  }
}
