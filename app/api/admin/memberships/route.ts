import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { grantRequest, membershipRecord, membershipsQuery } from '@/lib/clients/memberships/schemas'
import { grantMembership } from '@/lib/clients/memberships/server/grant-membership'
import { listMemberships } from '@/lib/clients/memberships/server/list-memberships'
import { PAGE_HEADERS, pageReply } from '@/lib/platform/http/page'

export const GET = route({
  summary: 'Memberships, searched by number, name, e-mail or phone',
  access: 'memberships:read',
  query: membershipsQuery,
  reply: z.array(membershipRecord),
  responseHeaders: PAGE_HEADERS,
  handler: async ({ query, now, replyHeaders }) => pageReply(await listMemberships(query, now), replyHeaders),
})

export const POST = route({
  summary: 'Grant a membership',
  description: 'A client holds one at a time, and a number is never used twice.',
  access: 'memberships:write',
  body: grantRequest,
  reply: membershipRecord,
  status: 201,
  errors: ['conflict'],
  handler: ({ body, user, now }) => grantMembership(body, { user, now }),
})
