import { can, ownColumn, type RoleHolder } from '@/lib/accounts/permissions'
import { read } from '@/lib/platform/db/read'
import type { Prisma } from '@/lib/platform/db/types'
import { AppError } from '@/lib/platform/http/errors'
import { personFilter } from '@/lib/platform/text/person-filter'
import { nameFilter } from '@/lib/platform/text/search'

/** The bookings that a user reaches, as a query's `where`. A therapist's are those with a line in her column. */
export function ownBookings(user: RoleHolder): Prisma.BookingWhereInput {
  const therapistId = ownColumn(user)
  return therapistId === undefined ? {} : { lines: { some: { therapistId } } }
}

/** The clients that a user reaches, as a query's `where`. A therapist's are those of her bookings. */
function ownClients(user: RoleHolder): Prisma.ClientWhereInput {
  return ownColumn(user) === undefined ? {} : { bookings: { some: ownBookings(user) } }
}

/** The clients that a user's search finds. Without `contacts:read` it looks at names alone, or it would tell a number digit by digit. */
export function foundClients(user: RoleHolder, q: string | undefined): Prisma.ClientWhereInput {
  return { ...(can(user, 'contacts:read') ? personFilter(q) : nameFilter(q)), ...ownClients(user) }
}

const COUNT_OWN = {
  booking: (user, id) => read.booking.count({ where: { id, ...ownBookings(user) } }),
  client: (user, id) =>
    read.client.count({ where: { OR: [{ id }, { formerIds: { some: { id } } }], ...ownClients(user) } }),
  consultation: (user, id) => read.consultation.count({ where: { id, client: ownClients(user) } }),
  photo: (user, id) => read.photo.count({ where: { id, booking: { client: ownClients(user) } } }),
} satisfies Record<string, (user: RoleHolder, id: number) => Promise<number>>
export type OwnedRecord = keyof typeof COUNT_OWN

/** Answers for a colleague's record as for one that does not exist, so that trying ids reveals nothing. */
export async function assertOwn(user: RoleHolder, record: OwnedRecord, id: number): Promise<void> {
  if (ownColumn(user) !== undefined && !(await COUNT_OWN[record](user, id))) throw new AppError('not_found')
}
