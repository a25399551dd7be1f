import { route } from '@/lib/api/server/route'
import { categoryRecord } from '@/lib/salon/catalog/category-schemas'
import { namedCategory } from '@/lib/salon/catalog/list-schemas'
import { ensureCategory } from '@/lib/salon/catalog/server/save-category'

export const POST = route({
  summary: 'Create a category by its name alone',
  description: 'If a category has that name already, it is the reply.',
  access: 'catalog:write',
  body: namedCategory,
  reply: categoryRecord,
  handler: ({ body, user, now }) => ensureCategory(body.name, { user, now }),
})
