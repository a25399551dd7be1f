import type { Reader, Rows } from '@/lib/platform/db/types'
import { found } from '@/lib/platform/http/errors'
import { distinct } from '@/lib/platform/lists/distinct'
import { isHerName } from '../whose'
import { idsOf, queryByIds } from './query-by-ids'

/** All that is held about one client. Export and erasure both start here, so they cannot disagree. */
export interface PersonalData {
  client: Rows.Client
  aliases: Rows.ClientAlias[]
  bookingIds: number[]
  memberships: Rows.Membership[]
  courses: Rows.Course[]
  messages: Rows.ContactMessage[]
  waitingEntries: Rows.WaitingEntry[]
  mailIds: number[]
  changeIds: number[]
  /** The names of others who use one of her addresses or numbers. Nothing of theirs is listed here. */
  spared: string[]
}

interface Reachable {
  name: string
  email: string | null
  phone: string | null
}

const REACHABLE = { name: true, email: true, phone: true }
const select = { id: true }

/** Finds the mail about a client, whoever received it, and mail about nobody to an address that is hers alone. */
async function findMailIds(db: Reader, about: Record<string, number[]>, emails: string[]): Promise<number[]> {
  const addressed = await db.notice.findMany({
    where: { to: { in: emails } },
    select: { id: true, bookingId: true, contactMessageId: true, waitingEntryId: true },
  })
  const ids = idsOf(
    addressed.filter((mail) => !(mail.bookingId ?? mail.contactMessageId ?? mail.waitingEntryId)),
  )
  for (const [column, owned] of Object.entries(about)) {
    ids.push(
      ...idsOf(
        await queryByIds(owned, (among) => db.notice.findMany({ where: { [column]: among }, select })),
      ),
    )
  }
  return [...new Set(ids)]
}

async function findChangeIds(db: Reader, about: Record<string, number[]>): Promise<number[]> {
  const rows = []
  for (const [entity, owned] of Object.entries(about)) {
    rows.push(
      await queryByIds(owned, (entityId) => db.change.findMany({ where: { entity, entityId }, select })),
    )
  }
  return idsOf(rows.flat())
}

export async function findPersonalData(db: Reader, clientId: number): Promise<PersonalData> {
  const client = found(await db.client.findFirst({ where: { id: clientId, erasedAt: null } }))
  const where = { clientId }
  const aliases = await db.clientAlias.findMany({ where })
  const bookings = await db.booking.findMany({ where, select: { id: true, ...REACHABLE } })
  const memberships = await db.membership.findMany({ where })
  const courses = await db.course.findMany({ where })

  const identities = [client, ...aliases, ...bookings]
  const emails = distinct(identities.map(({ email }) => email))
  const phones = distinct([client.secondPhone, ...identities.map(({ phone }) => phone)])
  const reached = [{ email: { in: emails } }, { phone: { in: phones } }]
  const relatives: Reachable[] = [
    ...(await db.client.findMany({
      where: { id: { not: clientId }, OR: [...reached, { secondPhone: { in: phones } }] },
      select: REACHABLE,
    })),
    ...(await db.clientAlias.findMany({
      where: { clientId: { not: clientId }, OR: reached },
      select: REACHABLE,
    })),
  ]
  const namesOf = (rows: Reachable[]): string[] => distinct(rows.map(({ name }) => name))
  const names = { own: namesOf([client, ...aliases]), used: namesOf(bookings), relatives: namesOf(relatives) }
  const isHers = ({ name }: Reachable): boolean => isHerName(name, names)

  const written = await db.contactMessage.findMany({ where: { OR: reached } })
  const waiting = await db.waitingEntry.findMany({ where: { OR: reached } })
  const others = [...relatives, ...[...written, ...waiting].filter((row) => !isHers(row))]
  const [messages, waitingEntries] = [written.filter(isHers), waiting.filter(isHers)]
  const bookingIds = idsOf(bookings)

  const mailIds = await findMailIds(
    db,
    { bookingId: bookingIds, contactMessageId: idsOf(messages), waitingEntryId: idsOf(waitingEntries) },
    emails.filter((email) => !others.some((other) => other.email === email)),
  )
  const changeIds = await findChangeIds(db, {
    client: [clientId],
    booking: bookingIds,
    membership: idsOf(memberships),
    course: idsOf(courses),
    waitingEntry: idsOf(waitingEntries),
  })
  const rows = { client, aliases, memberships, courses, messages, waitingEntries }
  return { ...rows, bookingIds, mailIds, changeIds, spared: namesOf(others) }
}
