import { NAMELESS } from '@/lib/bookings/core/server/erased-booking'
import type { Transaction } from '@/lib/platform/db/types'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import type { Belongings } from './find-belongings'
import { idsOf, queryByIds } from './query-by-ids'

/**
 * Her bookings keep their times, treatments and prices and still point at one nameless row, so that every
 * figure stays, new and returning clients included. Her consultation records lose that link, which restricts them.
 */
export async function eraseBelongings(tx: Transaction, hers: Belongings, now: Date): Promise<void> {
  const { locale } = (await loadSalon(tx)).settings
  const clientId = hers.client.id
  const where = { clientId }
  const version = { increment: 1 }

  await queryByIds(hers.mailIds, (id) => tx.mail.deleteMany({ where: { id } }))
  await queryByIds(hers.changeIds, (id) => tx.change.deleteMany({ where: { id } }))
  await queryByIds(idsOf(hers.messages), (id) => tx.contactMessage.deleteMany({ where: { id } }))
  await queryByIds(idsOf(hers.waitingEntries), (id) => tx.waitingEntry.deleteMany({ where: { id } }))
  await queryByIds(hers.bookingIds, (bookingId) => tx.bookingRequest.deleteMany({ where: { bookingId } }))
  await queryByIds(hers.bookingIds, (bookingId) => tx.treatmentNote.deleteMany({ where: { bookingId } }))
  await tx.course.deleteMany({ where })
  await tx.membership.deleteMany({ where })
  await tx.clientAlias.deleteMany({ where })
  await tx.distinctClients.deleteMany({ where: { OR: [{ firstId: clientId }, { secondId: clientId }] } })
  await tx.consultation.updateMany({ where, data: { clientId: null } })
  await tx.booking.updateMany({ where, data: { ...NAMELESS, note: '', coursePlaces: [], locale, version } })
  await tx.client.update({
    where: { id: clientId },
    data: {
      ...NAMELESS,
      foldedName: '',
      secondPhone: null,
      birthday: null,
      notes: '',
      locale,
      erasedAt: now,
      version,
    },
  })
}
