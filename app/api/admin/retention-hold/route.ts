import { route } from '@/lib/api/server/route'
import { agreement, retentionHold } from '@/lib/transfer/upkeep/schemas'
import { agreeToRetention, getHold } from '@/lib/transfer/upkeep/server/run-retention'

export const GET = route({
  summary: 'What retention would remove, while it waits for an admin',
  access: 'privacy:manage',
  reply: retentionHold,
  handler: async ({ now }) => ({ hold: await getHold(now) }),
})

export const POST = route({
  summary: 'Let retention back up and remove what it holds',
  access: 'privacy:manage',
  body: agreement,
  reply: retentionHold,
  async handler({ body, user, now }) {
    await agreeToRetention(body, { user, now })
    return { hold: null }
  },
})
