import { bookingBrief } from '@/lib/bookings/core/schemas'
import { presentBooking, WITH_UNSORTED_TREATMENTS } from '@/lib/bookings/core/server/present-booking'
import { upcoming } from '@/lib/bookings/core/server/upcoming'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import { emptyWriteLog } from '@/lib/platform/db/empty-write-log'
import { read } from '@/lib/platform/db/read'
import { write } from '@/lib/platform/db/write'
import { AppError, assertCurrent } from '@/lib/platform/http/errors'
import type { Locale } from '@/lib/platform/i18n/locales'
import { phrase } from '@/lib/platform/i18n/phrase'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import type { ErasurePreview, ErasureRequest } from '../schemas'
import { eraseBelongings } from './erase-belongings'
import { findBelongings } from './find-belongings'

export async function previewErasure(clientId: number, now: Date, locale: Locale): Promise<ErasurePreview> {
  const hers = await findBelongings(read, clientId)
  const salon = await loadSalon()
  const ahead = await read.booking.findMany({
    where: { clientId, ...upcoming(now) },
    include: WITH_UNSORTED_TREATMENTS,
    orderBy: { startsAt: 'asc' },
  })
  const records = await read.consultation.aggregate({ where: { clientId }, _max: { keepUntil: true } })
  return {
    version: hers.client.version,
    counts: {
      bookings: hers.bookingIds.length,
      treatmentNotes: await read.booking.count({ where: { clientId, treatmentNote: { isNot: null } } }),
      memberships: hers.memberships.length,
      courses: hers.courses.length,
      messages: hers.messages.length,
      waitingEntries: hers.waitingEntries.length,
      mails: hers.mailIds.length,
    },
    upcoming: ahead.map((row) => bookingBrief.parse(presentBooking(row, salon, locale))),
    restrictedUntil: records._max.keepUntil,
    spared: hers.spared,
  }
}

/** Cancels no visit that the caller has not seen, such as one booked while the question was on the screen. */
export async function eraseClient(clientId: number, request: ErasureRequest, actor: Actor): Promise<void> {
  await write(async (tx) => {
    const hers = await findBelongings(tx, clientId)
    assertCurrent(hers.client, request.version)
    const where = { clientId, ...upcoming(actor.now) }
    const ahead = await tx.booking.findMany({ where, select: { id: true } })
    if (ahead.some(({ id }) => !request.cancelBookingIds.includes(id))) {
      throw new AppError('conflict', { message: phrase('rights.erase.hasUpcoming') })
    }
    await tx.booking.updateMany({ where, data: { status: 'cancelled' } })
    await eraseBelongings(tx, hers, actor.now)
    await recordChange(tx, actor, { entity: 'client', entityId: clientId, action: 'erased' })
  })
  await emptyWriteLog()
}
