import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { categoryRecords } from '@/lib/catalog/server/admin-catalog'
import { createCategory } from '@/lib/catalog/server/save-category'
import { categoryRecord, newCategory } from '@/lib/catalog/category-schemas'
import { loadSalon } from '@/lib/salon/server/load-salon'

export const GET = route({
  summary: 'All categories, inactive ones included',
  access: 'staff',
  reply: z.array(categoryRecord),
  handler: async () => categoryRecords(await loadSalon()),
})

export const POST = route({
  summary: 'Create a category',
  access: 'admin',
  body: newCategory,
  reply: categoryRecord,
  status: 201,
  errors: ['conflict'],
  handler: ({ body, user, now }) => createCategory(body, { user, now }),
})
