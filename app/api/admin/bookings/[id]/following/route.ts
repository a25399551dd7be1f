import { route } from '@/lib/api/server/route'
import { followingChange, followingReply } from '@/lib/bookings/repeats/schemas'
import { changeFollowing } from '@/lib/bookings/repeats/server/change-following'
import { idParams } from '@/lib/platform/validation/fields'

export const PUT = route({
  summary: 'Move or cancel a visit and all that follow it in its series, all or nothing',
  description: 'A refusal lists the days that are not free in `dates`.',
  access: 'bookings:write',
  params: idParams,
  body: followingChange,
  reply: followingReply,
  errors: ['time_not_free', 'conflict', 'stale'],
  handler: ({ params, body, user, now, locale }) => changeFollowing(params.id, body, { user, now }, locale),
})
