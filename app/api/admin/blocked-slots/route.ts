import { z } from 'zod'
import { PAGE_HEADERS, pageReply } from '@/lib/api/page'
import { route } from '@/lib/api/server/route'
import { blockRecord, blockRequest, blocksQuery, createdBlock } from '@/lib/blocks/schemas'
import { createBlock } from '@/lib/blocks/server/create-block'
import { listBlocks } from '@/lib/blocks/server/list-blocks'

export const GET = route({
  summary: 'Blocked slots',
  access: 'staff',
  query: blocksQuery,
  reply: z.array(blockRecord),
  responseHeaders: PAGE_HEADERS,
  handler: async ({ query, now, replyHeaders }) => pageReply(await listBlocks(query, now), replyHeaders),
})

export const POST = route({
  summary: 'Block a time for the salon, a therapist or equipment',
  description: 'Bookings in that time stand, and are listed in `affectedBookings`.',
  access: 'staff',
  body: blockRequest,
  reply: createdBlock,
  status: 201,
  errors: ['conflict'],
  handler: ({ body, user, now, locale }) => createBlock(body, { user, now }, locale),
})
