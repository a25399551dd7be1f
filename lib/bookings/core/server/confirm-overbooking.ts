import type { Reader } from '@/lib/platform/db/types'
import { AppError } from '@/lib/platform/http/errors'
import { isolate } from '@/lib/platform/i18n/format'
import { type Phrase, phrase } from '@/lib/platform/i18n/phrase'
import { hashToken } from '@/lib/platform/runtime/tokens'
import { toWallClock } from '@/lib/platform/time/wall-clock'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import type { Conflict, VisitPlan } from '@/lib/scheduling/types'

function nameOf(records: { id: number; name: string }[], id: number): string {
  return isolate(records.find((record) => record.id === id)?.name ?? '')
}

async function describeBooking(
  db: Reader,
  salon: Salon,
  id: number,
): Promise<{ id: number; name: string; time: string }> {
  const { name, startsAt } = await db.booking.findUniqueOrThrow({ where: { id } })
  return {
    id,
    name: isolate(name || '–'),
    time: toWallClock(startsAt.getTime(), salon.settings.timeZone).time,
  }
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

/**
 * Lets a plan with conflicts through if staff have confirmed exactly these. Otherwise it throws a 409 that
 * names each conflict, which must never reach a guest.
 */
export async function confirmOverbooking(
  db: Reader,
  salon: Salon,
  { conflicts, lines }: VisitPlan,
  overbook: string | undefined,
): Promise<void> {
  // The confirmation is a hash of the conflicts, so staff are asked again if another booking has come in meanwhile.
  const confirmation = lines.length > 0 ? hashToken(JSON.stringify(conflicts)) : undefined
  if (confirmation && overbook === confirmation) return

  const bookingsFirst = conflicts.toSorted(
    (a, b) => Number(b.kind === 'booking') - Number(a.kind === 'booking'),
  )
  const reasons = new Set<Phrase>()
  for (const conflict of bookingsFirst) reasons.add(await describe(db, salon, conflict))
  throw new AppError('time_not_free', {
    message: [...reasons][0],
    reasons: [...reasons],
    details: { conflicts, overbook: confirmation },
  })
}
