import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { found } from '@/lib/platform/http/errors'
import { categoryReply, slugQuery } from '@/lib/salon/catalog/schemas'
import { publicCatalog } from '@/lib/salon/catalog/server/public-catalog'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

export const GET = route({
  summary: 'The active categories, in display order',
  access: 'public',
  query: slugQuery,
  reply: z.union([z.array(categoryReply), categoryReply]),
  errors: ['not_found'],
  async handler({ query: { slug } }) {
    const { categories } = publicCatalog(await loadSalon())
    return slug ? found(categories.find((category) => category.slug === slug)) : categories
  },
})
