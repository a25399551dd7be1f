import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { categoryRecord, newCategory } from '@/lib/salon/catalog/category-schemas'
import { categoryRecords } from '@/lib/salon/catalog/server/admin-catalog'
import { createCategory } from '@/lib/salon/catalog/server/save-category'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

export const GET = route({
  summary: 'All categories, inactive ones included',
  access: 'catalog:read',
  reply: z.array(categoryRecord),
  handler: async () => categoryRecords(await loadSalon()),
})

export const POST = route({
  summary: 'Create a category',
  access: 'catalog:write',
  body: newCategory,
  reply: categoryRecord,
  status: 201,
  errors: ['conflict'],
  handler: ({ body, user, now }) => createCategory(body, { user, now }),
})
