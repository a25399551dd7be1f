import type { Reader, Transaction } from '@/lib/platform/db/types'
import type { Locale } from '@/lib/platform/i18n/locales'
import { fold } from '@/lib/platform/text/fold'
import { searchColumns } from './search-columns'

export interface Contact {
  name: string
  email: string | null
  /** The phone number in E.164 form. */
  phone: string | null
  locale: Locale
}

/**
 * The client with this name and either this phone or this e-mail. Relatives share contact details, hence the
 * name. The details of records that were merged into hers count as her own.
 */
export async function findClient(db: Reader, { name, email, phone }: Contact): Promise<number | undefined> {
  const foldedName = fold(name)
  const ways = [...(phone ? [{ phone }] : []), ...(email ? [{ email }] : [])]
  if (ways.length === 0) return undefined
  const aliases = await db.clientAlias.findMany({ where: { foldedName }, select: { clientId: true } })
  const hasName = { OR: [{ foldedName }, { id: { in: aliases.map(({ clientId }) => clientId) } }] }
  const isReached = {
    OR: [...ways, ...(phone ? [{ secondPhone: phone }] : []), { aliases: { some: { OR: ways } } }],
  }
  const known = await db.client.findFirst({
    where: { AND: [hasName, isReached] },
    orderBy: { id: 'asc' },
    select: { id: true },
  })
  return known?.id
}

/** Finds the contact's client or creates one. Anyone can type anything, so a match never changes the record. */
export async function matchClient(tx: Transaction, contact: Contact, now: Date): Promise<number> {
  const known = await findClient(tx, contact)
  if (known) return known
  const data = { ...contact, ...searchColumns(contact), createdAt: now }
  return (await tx.client.create({ data, select: { id: true } })).id
}
