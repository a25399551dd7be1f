import { read } from '@/lib/platform/db/read'
import type { Prisma, Reader } from '@/lib/platform/db/types'
import { found } from '@/lib/platform/http/errors'
import { inLanguage, type Locale, type Localized } from '@/lib/platform/i18n/locales'
import { fromMills } from '@/lib/platform/money/mills'
import { dateAt, toWallClock } from '@/lib/platform/time/wall-clock'
import { publicCatalog } from '@/lib/salon/catalog/server/public-catalog'
import { loadSalon, type Salon } from '@/lib/salon/settings/server/load-salon'
import { type BookingStatus, holdsTime } from '@/lib/scheduling/booking-status'
import type { Course, CourseStatus } from '../schemas'

export const WITH_VISITS = {
  client: { select: { name: true, phone: true, email: true, locale: true } },
  visits: { select: { booking: { select: { id: true, status: true, startsAt: true } } } },
} satisfies Prisma.CourseInclude
export type CourseRow = Prisma.CourseGetPayload<{ include: typeof WITH_VISITS }>

interface Visit {
  booking: { id: number; status: string; startsAt: Date }
}

/** The visits that take up a place, in order. A cancelled one stays linked only so that it can be restored. */
export function countedVisits<V extends Visit>({ visits }: { visits: V[] }): V[] {
  return visits
    .filter(({ booking }) => holdsTime(booking))
    .sort(({ booking: a }, { booking: b }) => Number(a.startsAt) - Number(b.startsAt) || a.id - b.id)
}

export function roomIn(course: { status: string; visitCount: number; visits: Visit[] }): number {
  return course.status === 'open' ? course.visitCount - countedVisits(course).length : 0
}

export function presentCourse(row: CourseRow, salon: Salon, locale: Locale): Course {
  const { timeZone } = salon.settings
  const visits = countedVisits(row).map(({ booking }, index) => ({
    id: booking.id,
    number: index + 1,
    ...toWallClock(booking.startsAt.getTime(), timeZone),
    status: booking.status as BookingStatus,
  }))
  return {
    id: row.id,
    clientId: row.clientId,
    name: row.client.name,
    phone: row.client.phone,
    serviceId: row.serviceId,
    serviceName: inLanguage(row.serviceName as Localized, locale),
    isOnOffer: publicCatalog(salon).services.some(({ id }) => id === row.serviceId),
    visitCount: row.visitCount,
    price: fromMills(row.priceMills),
    minDays: row.minDays,
    recommendedDays: row.recommendedDays,
    status: row.status as CourseStatus,
    done: visits.filter(({ status }) => status === 'completed').length,
    unbooked: roomIn(row),
    dueOn: row.dueOn,
    startedOn: dateAt(row.createdAt, timeZone),
    visits,
    version: row.version,
  }
}

export async function readCourseRow(db: Reader, id: number): Promise<CourseRow> {
  return found(await db.course.findUnique({ where: { id }, include: WITH_VISITS }))
}

export async function getCourse(id: number, locale: Locale, db: Reader = read): Promise<Course> {
  return presentCourse(await readCourseRow(db, id), await loadSalon(db), locale)
}
