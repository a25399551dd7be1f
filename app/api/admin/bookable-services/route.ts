import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { bookableServiceReply } from '@/lib/booking/desk-schemas'
import { listBookableServices } from '@/lib/booking/server/list-bookable-services'
import { id } from '@/lib/validation/fields'

export const GET = route({
  summary: "Services to book: a client's latest first, then the most booked",
  access: 'staff',
  query: z.object({ clientId: id.optional() }),
  reply: z.array(bookableServiceReply),
  handler: ({ query, now }) => listBookableServices(query.clientId, now),
})
