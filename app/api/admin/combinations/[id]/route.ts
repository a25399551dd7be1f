import { route } from '@/lib/api/server/route'
import { idParams } from '@/lib/platform/validation/fields'
import { combinationRecord, combinationUpdate } from '@/lib/salon/catalog/combination-schemas'
import { deleteCombination, updateCombination } from '@/lib/salon/catalog/server/combinations'

export const PUT = route({
  summary: 'Change a combination',
  description: 'Takes the whole record, or only the fields to change. Bookings keep their prices.',
  access: 'catalog:write',
  params: idParams,
  body: combinationUpdate,
  reply: combinationRecord,
  errors: ['stale'],
  handler: ({ params, body, user, now }) => updateCombination(params.id, body, { user, now }),
})

export const DELETE = route({
  summary: 'Delete a combination',
  description: 'Bookings keep their prices.',
  access: 'catalog:write',
  params: idParams,
  handler: ({ params, user, now }) => deleteCombination(params.id, { user, now }),
})
