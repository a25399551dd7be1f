import type { z } from 'zod'
import type { RoleHolder } from '@/lib/accounts/permissions'
import type { Booking } from '@/lib/bookings/core/schemas'
import { findUncovered } from '@/lib/clients/consent/server/find-uncovered'
import { withAnswerFlags } from '@/lib/clients/questionnaire/server/visit-answers'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import type { careFlags } from '../schemas'

/** Adds what must be seen to before each visit's treatment: a consultation, and her answers. */
export async function withCareFlags<Each extends Booking>(
  bookings: Each[],
  salon: Salon,
  user: RoleHolder,
): Promise<(Each & z.output<typeof careFlags>)[]> {
  const uncovered = await findUncovered(bookings, salon)
  const flagged = await withAnswerFlags(bookings, salon, user)
  return flagged.map((booking) => ({ ...booking, lacksConsultation: uncovered.has(booking.id) }))
}
