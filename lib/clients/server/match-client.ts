import type { Transaction } from '@/lib/db/types'
import type { Locale } from '@/lib/i18n/locales'
import { fold } from '@/lib/text/fold'
import { searchText } from '@/lib/text/search'

export interface Contact {
  name: string
  email: string | null
  /** E.164. */
  phone: string | null
  locale: Locale
}

/**
 * The client with this name and either this phone or this e-mail, else a new one. Relatives share contact
 * details, hence the name. Anyone can type anything, so a match never changes the record.
 */
export async function matchClient(tx: Transaction, contact: Contact, now: Date): Promise<number> {
  const { name, email, phone } = contact
  const foldedName = fold(name)
  const ways = [...(phone ? [{ phone }] : []), ...(email ? [{ email }] : [])]
  const known = await tx.client.findFirst({
    where: { foldedName, OR: ways },
    orderBy: { id: 'asc' },
    select: { id: true },
  })
  if (known) return known.id
  const data = { ...contact, foldedName, searchText: searchText(name, email, phone), createdAt: now }
  return (await tx.client.create({ data, select: { id: true } })).id
}
