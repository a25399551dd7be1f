import { route } from '@/lib/api/server/route'
import { timeSlotsQuery, timeSlotsReply } from '@/lib/bookings/requests/schemas'
import { findFreeDays } from '@/lib/bookings/requests/server/find-free-days'

export const GET = route({
  summary: "A day's free start times, on the salon's wall clock",
  access: 'public',
  query: timeSlotsQuery,
  reply: timeSlotsReply,
  async handler({ query: { date, ...visit }, now }) {
    const [day] = await findFreeDays({ ...visit, from: date, to: date }, now)
    return timeSlotsReply.parse(day)
  },
})
