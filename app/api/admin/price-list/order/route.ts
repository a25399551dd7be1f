import { route } from '@/lib/api/server/route'
import { successReply } from '@/lib/platform/validation/fields'
import { newOrder } from '@/lib/salon/catalog/list-schemas'
import { reorder } from '@/lib/salon/catalog/server/reorder'

export const PUT = route({
  summary: 'Order the categories, or the services of one',
  access: 'catalog:write',
  body: newOrder,
  reply: successReply,
  errors: ['stale'],
  async handler({ body, user, now }) {
    await reorder(body, { user, now })
    return { success: true as const }
  },
})
