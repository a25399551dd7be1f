import { removeBookings } from '@/lib/bookings/core/server/commit/commit-in-bulk'
import { removeCourse } from '@/lib/bookings/core/server/commit/follow-courses'
import { servicesOf } from '@/lib/bookings/courses/places'
import type { Actor } from '@/lib/platform/audit/server/record-change'
import type { Prisma, Reader, Transaction } from '@/lib/platform/db/types'
import { appendEvent } from '@/lib/platform/events/server/append-event'
import { inLanguage, type Localized } from '@/lib/platform/i18n/locales'
import { dateAt } from '@/lib/platform/time/wall-clock'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { renewRevision } from '@/lib/salon/settings/server/write-salon'
import type { ImportedEntity, LeftRecord } from '../schemas'

/** A record as it is now. */
export type Standing = Pick<LeftRecord, 'id' | 'name' | 'date'> & { stamp: string }

interface Removal {
  read(db: Reader, ids: number[]): Promise<Standing[]>
  /** Finds those of the records that nothing else needs. */
  unused(db: Reader, ids: number[], now: Date): Promise<{ id: number }[]>
  remove(tx: Transaction, ids: number[], actor: Actor): Promise<unknown>
}

const among = (ids: number[]): { id: { in: number[] } } => ({ id: { in: ids } })
const select = { id: true }
const NONE = { none: {} }

// These lists must name every relation, so that a new one cannot be deleted along with a record unawares.
const UNUSED_CLIENT = {
  ...{ recalls: NONE, bookings: NONE, memberships: NONE, courses: NONE, followUps: NONE, aliases: NONE },
  ...{ choices: NONE, formerIds: NONE, consultations: NONE, distinctFrom: NONE, distinctOf: NONE },
  ...{ answerSheets: NONE, photoConsents: NONE },
} satisfies Record<keyof Prisma.ClientCountOutputType, unknown>
const UNUSED_BOOKING = {
  ...{ requests: NONE, notices: NONE, told: NONE, answerSheets: NONE, photos: NONE, treatmentNote: null },
  ...{ seriesId: null, reminderOpenedAt: null, reconfirmedAt: null, lines: {}, courseVisits: {} },
} satisfies Record<keyof Prisma.BookingCountOutputType, unknown>
const UNUSED_SERVICE = {
  ...{ formerSlugs: NONE, skills: NONE, courses: NONE, equipmentNeeds: NONE, lines: NONE },
} satisfies Record<keyof Prisma.ServiceCountOutputType, unknown>
const UNUSED_THERAPIST = {
  ...{ skills: NONE, exceptions: NONE, blocks: NONE, lines: NONE, certificates: NONE, calendarFeed: null },
} satisfies Record<keyof Prisma.TherapistCountOutputType, unknown>

/** A course's version rises with each of her bookings, so its stamp is what staff can change. */
export async function readCourses(db: Reader, ids: number[]): Promise<Standing[]> {
  const courses = await db.course.findMany({
    where: among(ids),
    include: { client: { select: { name: true } } },
  })
  return courses.map(
    ({ id, client, visitCount, usedVisits, billing, priceMills, minDays, recommendedDays, status }) => ({
      id,
      name: client.name,
      stamp: [visitCount, usedVisits, billing, priceMills, minDays, recommendedDays, status].join(' '),
    }),
  )
}

/** A course is in use once one of its visits has begun, or has been booked or changed here on its terms. */
async function unusedCourses(db: Reader, ids: number[], now: Date): Promise<{ id: number }[]> {
  const courses = await db.course.findMany({
    where: among(ids),
    include: { visits: { select: { booking: true } } },
  })
  return courses.filter(({ visits, createdAt }) =>
    visits.every(
      ({ booking }) =>
        booking.startsAt > now &&
        (booking.isImported ? booking.version === 1 : booking.createdAt < createdAt),
    ),
  )
}

function standing({ id, name, version }: { id: number; name: string; version: number }): Standing {
  return { id, name, stamp: String(version) }
}

function inCatalog(list: 'combinations' | 'services' | 'categories'): Removal['read'] {
  return async (db, ids) => {
    const salon = await loadSalon(db)
    return salon[list]
      .filter(({ id }) => ids.includes(id))
      .map((row) => standing({ ...row, name: inLanguage(row.name as Localized, salon.settings.locale) }))
  }
}

async function unusedServices(db: Reader, ids: number[]): Promise<{ id: number }[]> {
  const { services, combinations } = await loadSalon(db)
  const needed = new Set(
    (await db.course.findMany({ select: { serviceId: true, extraServiceIds: true } })).flatMap(servicesOf),
  )
  const waiting = await db.waitingEntry.findMany({ where: { closedAt: null }, select: { serviceIds: true } })
  const consultations = await db.consultation.findMany({ select: { services: true } })
  for (const id of waiting.flatMap(({ serviceIds }) => serviceIds as number[])) needed.add(id)
  for (const { id } of consultations.flatMap(({ services }) => services as { id: number }[])) needed.add(id)
  const unbooked = await db.service.findMany({ where: { ...among(ids), ...UNUSED_SERVICE }, select })
  const free = unbooked.filter(({ id }) => !needed.has(id))
  // A combination or an add-on that stays keeps the services that it names.
  const staying = services.filter(({ id, archivedAt }) => !archivedAt && !free.some((each) => each.id === id))
  const linked = new Set([
    ...staying.flatMap(({ addOnTo }) => addOnTo),
    ...combinations.flatMap(({ archivedAt, serviceIds }) => (archivedAt ? [] : serviceIds)),
  ])
  return free.filter(({ id }) => !linked.has(id))
}

function fromSalon(
  remove: (tx: Transaction, where: { id: { in: number[] } }) => Promise<unknown>,
): Removal['remove'] {
  return async (tx, ids, actor) => {
    await remove(tx, among(ids))
    await renewRevision(tx)
    await appendEvent(tx, actor, { type: 'salon.changed' })
  }
}

export const REMOVALS: Record<ImportedEntity, Removal> = {
  course: {
    read: readCourses,
    unused: unusedCourses,
    async remove(tx, ids, actor) {
      for (const id of ids) await removeCourse(tx, id, actor.now)
      await appendEvent(tx, actor, { type: 'bookings.changed' })
    },
  },
  booking: {
    async read(db, ids) {
      const { timeZone } = (await loadSalon(db)).settings
      const rows = await db.booking.findMany({
        where: among(ids),
        select: { id: true, name: true, version: true, startsAt: true },
      })
      return rows.map((row) => ({ ...standing(row), date: dateAt(row.startsAt, timeZone) }))
    },
    unused: (db, ids) => db.booking.findMany({ where: { ...among(ids), ...UNUSED_BOOKING }, select }),
    remove: (tx, ids, actor) => removeBookings(tx, actor, ids),
  },
  client: {
    read: async (db, ids) =>
      (await db.client.findMany({ where: among(ids), select: { id: true, name: true, version: true } })).map(
        standing,
      ),
    async unused(db, ids) {
      const holding = await db.signIn.findMany({
        where: { holderId: { not: null } },
        select: { holderId: true },
      })
      const free = ids.filter((id) => !holding.some(({ holderId }) => holderId === id))
      return db.client.findMany({ where: { ...among(free), ...UNUSED_CLIENT }, select })
    },
    async remove(tx, ids, actor) {
      await tx.client.deleteMany({ where: among(ids) })
      await appendEvent(tx, actor, { type: 'clients.changed' })
    },
  },
  combination: {
    read: inCatalog('combinations'),
    async unused(db, ids) {
      const booked = await db.bookingLine.groupBy({
        by: ['combinationId'],
        where: { combinationId: { not: null } },
      })
      return ids
        .filter((id) => !booked.some(({ combinationId }) => combinationId === id))
        .map((id) => ({ id }))
    },
    remove: fromSalon((tx, where) => tx.combination.deleteMany({ where })),
  },
  service: {
    read: inCatalog('services'),
    unused: unusedServices,
    remove: fromSalon((tx, where) => tx.service.deleteMany({ where })),
  },
  category: {
    read: inCatalog('categories'),
    unused: (db, ids) => db.category.findMany({ where: { ...among(ids), services: NONE }, select }),
    remove: fromSalon((tx, where) => tx.category.deleteMany({ where })),
  },
  therapist: {
    read: async (db, ids) => (await db.therapist.findMany({ where: among(ids) })).map(standing),
    async unused(db, ids) {
      const users = await db.user.findMany({ select: { therapistId: true } })
      const free = ids.filter((id) => !users.some(({ therapistId }) => therapistId === id))
      return db.therapist.findMany({ where: { ...among(free), ...UNUSED_THERAPIST }, select })
    },
    remove: fromSalon((tx, where) => tx.therapist.deleteMany({ where })),
  },
}
