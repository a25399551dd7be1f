import type { Booking, BookingsQuery } from '@/lib/bookings/core/schemas'
import { presentBooking, WITH_UNSORTED_LINES } from '@/lib/bookings/core/server/present-booking'
import { markShortIntervals } from '@/lib/bookings/courses/server/read-sessions'
import { readRequestFlags } from '@/lib/bookings/requests/server/request-flags'
import { read } from '@/lib/platform/db/read'
import type { Prisma } from '@/lib/platform/db/types'
import { type Page, totalIfLastPage } from '@/lib/platform/http/page'
import type { Locale } from '@/lib/platform/i18n/locales'
import { searchFilter } from '@/lib/platform/text/search'
import { addDays } from '@/lib/platform/time/dates'
import { toInstant } from '@/lib/platform/time/wall-clock'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

type Where = Omit<Prisma.BookingWhereInput, 'startsAt'> & { startsAt: { gte?: Date; lt?: Date } }

/** SQLite takes fewer than 1,000 values in one query. A search that names more clients is too wide to need them. */
const MAX_MERGED_CLIENTS = 500

/**
 * Finds bookings by the details that were given for them and, after a merge, by those of the kept record. The few
 * merged clients are looked up first, so that counting the matches still reads only its index.
 */
async function bookingSearch(q: string | undefined): Promise<Prisma.BookingWhereInput> {
  const filter = searchFilter(q)
  if (filter.AND.length === 0) return {}
  const merged = await read.clientAlias.findMany({
    where: { client: filter },
    select: { clientId: true },
    take: MAX_MERGED_CLIENTS,
  })
  const clientIds = merged.map(({ clientId }) => clientId)
  return clientIds.length > 0 ? { OR: [filter, { clientId: { in: clientIds } }] } : filter
}

/** Builds the filter for a list of bookings. `flags` are needed only if the query names one. */
export async function bookingsWhere(
  { q, status, flag, clientId, date, from = date, to = date }: Omit<BookingsQuery, 'limit' | 'offset'>,
  timeZone: string,
  flags: Awaited<ReturnType<typeof readRequestFlags>> | undefined,
): Promise<Where> {
  const midnight = (day: string): Date => new Date(toInstant(day, '00:00', timeZone))
  return {
    AND: [await bookingSearch(q), flags?.filter(flag) ?? {}],
    clientId,
    status: status === 'all' ? undefined : status,
    startsAt: { gte: from ? midnight(from) : undefined, lt: to ? midnight(addDays(to, 1)) : undefined },
  }
}

/** Lists bookings, the newest first or, within a span of dates, in order of their start. */
export async function listBookings(query: BookingsQuery, locale: Locale, now: Date): Promise<Page<Booking>> {
  const { date, from = date, to = date, limit, offset } = query
  const salon = await loadSalon()
  const filterFlags = query.flag && (await readRequestFlags(now))
  const where = await bookingsWhere(query, salon.settings.timeZone, filterFlags)
  const rows = await read.booking.findMany({
    where,
    include: WITH_UNSORTED_LINES,
    orderBy: (from ?? to) ? [{ startsAt: 'asc' }, { id: 'asc' }] : { id: 'desc' },
    take: limit,
    skip: offset,
  })
  const hasRequests = rows.some((row) => row.status === 'pending')
  const flags = filterFlags ?? (hasRequests ? await readRequestFlags(now) : undefined)
  const bookings = rows.map((row) => ({ ...presentBooking(row, salon, locale), flags: flags?.of(row) }))
  return {
    items: await markShortIntervals(bookings, now),
    total: totalIfLastPage(rows, limit, offset) ?? (await read.booking.count({ where })),
  }
}
