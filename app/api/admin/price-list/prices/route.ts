import { route } from '@/lib/api/server/route'
import { successReply } from '@/lib/platform/validation/fields'
import { newPrices } from '@/lib/salon/catalog/list-schemas'
import { setPrices } from '@/lib/salon/catalog/server/set-prices'

export const PUT = route({
  summary: 'Set many prices, all or none',
  access: 'catalog:write',
  body: newPrices,
  reply: successReply,
  errors: ['stale'],
  async handler({ body, user, now }) {
    await setPrices(body, { user, now })
    return { success: true as const }
  },
})
