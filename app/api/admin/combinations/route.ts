import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { combinationRecord, newCombination } from '@/lib/salon/catalog/combination-schemas'
import { combinationRecords, createCombination } from '@/lib/salon/catalog/server/combinations'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

export const GET = route({
  summary: 'All combinations, inactive ones included',
  access: 'catalog:read',
  reply: z.array(combinationRecord),
  handler: async () => combinationRecords(await loadSalon()),
})

export const POST = route({
  summary: 'Create a combination',
  access: 'catalog:write',
  body: newCombination,
  reply: combinationRecord,
  status: 201,
  handler: ({ body, user, now }) => createCombination(body, { user, now }),
})
