import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { found } from '@/lib/platform/http/errors'
import { serviceReply, slugQuery } from '@/lib/salon/catalog/schemas'
import { findPublicService, publicCatalog } from '@/lib/salon/catalog/server/public-catalog'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

export const GET = route({
  summary: 'The active services',
  access: 'public',
  query: slugQuery,
  reply: z.union([z.array(serviceReply), serviceReply]),
  errors: ['not_found'],
  async handler({ query: { slug } }) {
    const salon = await loadSalon()
    return slug ? found(findPublicService(salon, slug)) : publicCatalog(salon).services
  },
})
