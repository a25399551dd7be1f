import { NO_HOLDER } from '@/lib/accounts/sign-in/server/lock-sign-in'
import { reassignBookings } from '@/lib/bookings/core/server/commit/commit-in-bulk'
import { NAMELESS } from '@/lib/bookings/core/server/erased-booking'
import type { Actor } from '@/lib/platform/audit/server/record-change'
import type { Transaction } from '@/lib/platform/db/types'
import { appendEvent } from '@/lib/platform/events/server/append-event'
import { forgetReplies } from '@/lib/platform/http/server/replays'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import type { PersonalData } from './find-personal-data'
import { idsOf, queryByIds } from './query-by-ids'

/**
 * Erases a client's personal data. Her bookings keep their times, lines and prices and point at one nameless row, so
 * that every figure stays. Her consultation records lose that link, which restricts them.
 */
export async function erasePersonalData(tx: Transaction, hers: PersonalData, actor: Actor): Promise<void> {
  const { locale } = (await loadSalon(tx)).settings
  const clientId = { in: hers.clientIds }
  const where = { clientId }

  await queryByIds(hers.mailIds, (id) => tx.notice.deleteMany({ where: { id } }))
  await queryByIds(hers.changeIds, (id) => tx.change.deleteMany({ where: { id } }))
  await queryByIds(idsOf(hers.messages), (id) => tx.contactMessage.deleteMany({ where: { id } }))
  await queryByIds(idsOf(hers.waitingEntries), (id) => tx.waitingEntry.deleteMany({ where: { id } }))
  await queryByIds(hers.bookingIds, (bookingId) => tx.bookingRequest.deleteMany({ where: { bookingId } }))
  await queryByIds(hers.bookingIds, (bookingId) => tx.treatmentNote.deleteMany({ where: { bookingId } }))
  await queryByIds(hers.bookingIds, (bookingId) => tx.told.deleteMany({ where: { bookingId } }))
  const imported = { client: hers.clientIds, booking: hers.bookingIds, course: idsOf(hers.courses) }
  for (const [entity, ids] of Object.entries(imported))
    await queryByIds(ids, (recordId) => tx.importedRecord.deleteMany({ where: { entity, recordId } }))
  await forgetReplies(tx)
  await tx.followUp.deleteMany({ where })
  await tx.course.deleteMany({ where })
  await tx.membership.deleteMany({ where })
  await tx.clientAlias.deleteMany({ where })
  await tx.advertisingChoice.deleteMany({ where })
  await tx.photo.deleteMany({ where: { booking: where } })
  await tx.photoConsent.deleteMany({ where })
  await tx.recall.deleteMany({ where })
  await tx.answerSheet.deleteMany({ where })
  await tx.distinctClients.deleteMany({ where: { OR: [{ firstId: clientId }, { secondId: clientId }] } })
  await tx.signIn.updateMany({ where: { holderId: clientId }, data: NO_HOLDER })
  await tx.consultation.updateMany({ where, data: { clientId: null } })
  await reassignBookings(tx, actor, where, { ...NAMELESS, note: '', remark: '', coursePlaces: [], locale })
  await tx.client.updateMany({
    where: { id: clientId },
    data: {
      ...NAMELESS,
      foldedName: '',
      secondPhone: null,
      birthday: null,
      instagram: null,
      alert: '',
      isBlocked: false,
      notes: '',
      locale,
      erasedAt: actor.now,
      version: { increment: 1 },
    },
  })
  for (const id of hers.clientIds) await appendEvent(tx, actor, { type: 'client.erased', clientId: id })
}
