import { route } from '@/lib/api/server/route'
import { idParams } from '@/lib/platform/validation/fields'
import { categoryRecord, categoryUpdate } from '@/lib/salon/catalog/category-schemas'
import { getCategory } from '@/lib/salon/catalog/server/admin-catalog'
import { deleteCategory } from '@/lib/salon/catalog/server/delete-category'
import { updateCategory } from '@/lib/salon/catalog/server/save-category'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

export const GET = route({
  summary: 'One category',
  access: 'catalog:read',
  params: idParams,
  reply: categoryRecord,
  handler: async ({ params }) => getCategory(await loadSalon(), params.id),
})

export const PUT = route({
  summary: 'Change a category',
  description: 'Takes the whole record, or only the fields to change.',
  access: 'catalog:write',
  params: idParams,
  body: categoryUpdate,
  reply: categoryRecord,
  errors: ['conflict', 'stale'],
  handler: ({ params, body, user, now }) => updateCategory(params.id, body, { user, now }),
})

export const DELETE = route({
  summary: 'Delete a category',
  description: 'Refused while it has services.',
  access: 'catalog:write',
  params: idParams,
  errors: ['conflict'],
  handler: ({ params, user, now }) => deleteCategory(params.id, { user, now }),
})
