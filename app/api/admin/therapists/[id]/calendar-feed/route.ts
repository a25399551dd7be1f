import { route } from '@/lib/api/server/route'
import { issuedFeed } from '@/lib/messaging/calendar/schemas'
import { issueFeed, revokeFeed } from '@/lib/messaging/calendar/server/feed-links'
import { idParams } from '@/lib/platform/validation/fields'

export const POST = route({
  summary: "Create a therapist's calendar address, or replace it with a new one",
  access: 'calendar-feeds:manage',
  params: idParams,
  reply: issuedFeed,
  status: 201,
  handler: ({ params, user, now }) => issueFeed(params.id, { user, now }),
})

export const DELETE = route({
  summary: "Revoke a therapist's calendar address",
  access: 'calendar-feeds:manage',
  params: idParams,
  handler: ({ params, user, now }) => revokeFeed(params.id, { user, now }),
})
