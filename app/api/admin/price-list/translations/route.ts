import { route } from '@/lib/api/server/route'
import { successReply } from '@/lib/platform/validation/fields'
import { translations } from '@/lib/salon/catalog/list-schemas'
import { translate } from '@/lib/salon/catalog/server/translate'

export const PUT = route({
  summary: 'Store many names and headings in one language',
  access: 'catalog:write',
  body: translations,
  reply: successReply,
  async handler({ body, user, now }) {
    await translate(body, { user, now })
    return { success: true as const }
  },
})
