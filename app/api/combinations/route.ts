import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { combinationReply } from '@/lib/salon/catalog/schemas'
import { publicCatalog } from '@/lib/salon/catalog/server/public-catalog'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

export const GET = route({
  summary: 'The combinations on offer',
  description: 'A booking gets the cheapest by itself.',
  access: 'public',
  reply: z.array(combinationReply),
  handler: async () => publicCatalog(await loadSalon()).combinations,
})
