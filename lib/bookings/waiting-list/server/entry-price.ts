import { coursesWithRoom, readOpenCourses } from '@/lib/bookings/core/server/commit/follow-courses'
import { findClient } from '@/lib/bookings/core/server/match-client'
import { memberDiscount } from '@/lib/bookings/core/server/member-discount'
import { shareOf } from '@/lib/bookings/courses/places'
import { placedVisits, WITH_VISITS } from '@/lib/bookings/courses/server/read-course'
import type { ShownPrice } from '@/lib/bookings/guest/schemas'
import { guestPrice } from '@/lib/bookings/guest/server/guest-price'
import { read } from '@/lib/platform/db/read'
import type { Locale } from '@/lib/platform/i18n/locales'
import { dateAt } from '@/lib/platform/time/wall-clock'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { linesOf } from './read-entries'
import type { LinkedEntry } from './waiting-link'

/** The price that a waiting guest would see on her visit's page if she booked on this date. */
export async function entryPrice(salon: Salon, entry: LinkedEntry, date: string): Promise<ShownPrice> {
  const clientId = (await findClient(read, { ...entry, locale: entry.locale as Locale })) ?? null
  const ids = coursesWithRoom(await readOpenCourses(read, [clientId]), entry.serviceIds as number[])
  const courses = await read.course.findMany({ where: { id: { in: ids } }, include: WITH_VISITS })
  const lines = linesOf(salon, entry).map((line, position, all) => {
    const course = courses.find(({ serviceId }) => serviceId === line.serviceId)
    if (!course || all.findIndex(({ serviceId }) => serviceId === line.serviceId) < position) return line
    const earlier = placedVisits(course).filter(
      ({ startsAt }) => dateAt(startsAt, salon.settings.timeZone) <= date,
    )
    return {
      ...line,
      courseShareMills: shareOf(
        course.priceMills,
        course.visitCount,
        earlier.length + 1,
        salon.settings.currency,
      ),
    }
  })
  const discountPercent = await memberDiscount(read, clientId, date)
  return guestPrice(salon, { clientId, source: 'online', discountPercent, lines }, entry.sentTo)
}
