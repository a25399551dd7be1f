import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { affectedBooking } from '@/lib/booking/affected-schemas'
import { findAffectedBookings } from '@/lib/booking/server/find-affected-bookings'
import { read } from '@/lib/db/read'
import { loadSalon } from '@/lib/salon/server/load-salon'

export const GET = route({
  summary: 'Open bookings that no longer fit the blocks, hours, team or equipment',
  access: 'staff',
  reply: z.array(affectedBooking),
  handler: async ({ now, locale }) => findAffectedBookings(read, await loadSalon(), { now, locale }),
})
