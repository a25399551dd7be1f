import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { feedRecord } from '@/lib/messaging/calendar/schemas'
import { listFeeds } from '@/lib/messaging/calendar/server/feed-links'

export const GET = route({
  summary: 'Which therapists have a calendar address',
  access: 'calendar-feeds:manage',
  reply: z.array(feedRecord),
  handler: listFeeds,
})
