import { AppError } from '@/lib/api/errors'
import type { Reader } from '@/lib/db/types'
import { isolate } from '@/lib/i18n/format'
import { type Phrase, phrase } from '@/lib/i18n/phrase'
import type { Salon } from '@/lib/salon/server/load-salon'
import type { Conflict } from '@/lib/scheduling/types'
import { toWallClock } from '@/lib/time/wall-clock'

function nameOf(records: { id: number; name: string }[], id: number): string {
  return isolate(records.find((record) => record.id === id)?.name ?? '')
}

async function describeBooking(
  db: Reader,
  salon: Salon,
  id: number,
): Promise<{ id: number; name: string; time: string }> {
  const { name, startsAt } = await db.booking.findUniqueOrThrow({ where: { id } })
  return { id, name: isolate(name), time: toWallClock(startsAt.getTime(), salon.settings.timeZone).time }
}

async function describe(db: Reader, salon: Salon, conflict: Conflict): Promise<Phrase> {
  switch (conflict.kind) {
    case 'booking':
      return phrase('booking.conflict.booking', await describeBooking(db, salon, conflict.bookingId))
    case 'equipment': {
      const [bookingId] = conflict.bookingIds
      const equipment = nameOf(salon.equipment, conflict.equipmentId)
      if (!bookingId) return phrase('booking.conflict.equipmentOut', { equipment })
      return phrase('booking.conflict.equipment', {
        equipment,
        ...(await describeBooking(db, salon, bookingId)),
      })
    }
    case 'skill':
    case 'off-shift': {
      const key = conflict.kind === 'skill' ? 'skill' : 'offShift'
      return phrase(`booking.conflict.${key}`, { therapist: nameOf(salon.therapists, conflict.therapistId) })
    }
    case 'no-therapist':
      return phrase('booking.conflict.noTherapist')
    case 'block':
    case 'closed':
    case 'holiday':
      return phrase(`booking.conflict.${conflict.kind}`)
    default:
      return phrase('errors.time_not_free')
  }
}

/** A 409 for staff, which names what is in the way. Never show it to a guest. */
export async function conflictError(db: Reader, salon: Salon, conflicts: Conflict[]): Promise<AppError> {
  const main = conflicts.find(({ kind }) => kind === 'booking') ?? conflicts[0]
  return new AppError('time_not_free', {
    message: main && (await describe(db, salon, main)),
    details: { conflicts },
  })
}
