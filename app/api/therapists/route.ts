import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { publicTherapistReply } from '@/lib/booking/schemas'
import { publicTherapists } from '@/lib/booking/server/public-therapists'
import { loadSalon } from '@/lib/salon/server/load-salon'

export const GET = route({
  summary: 'The active therapists, whom a guest may ask for',
  access: 'public',
  reply: z.array(publicTherapistReply),
  handler: async () => publicTherapists(await loadSalon()),
})
