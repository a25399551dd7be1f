import { route } from '@/lib/api/server/route'
import { samples, samplesReply } from '@/lib/salon/catalog/list-schemas'
import { listSamples, removeSamples } from '@/lib/salon/catalog/server/samples'

export const GET = route({
  summary: 'The starter services that nobody has edited or used',
  access: 'catalog:read',
  reply: samplesReply,
  handler: async () => ({ serviceIds: await listSamples() }),
})

export const POST = route({
  summary: 'Remove untouched starter services',
  description: 'Passes over any that has been edited or used, and answers with those that it removed.',
  access: 'catalog:write',
  body: samples,
  reply: samplesReply,
  handler: async ({ body, user, now }) => ({
    serviceIds: await removeSamples(body.serviceIds, { user, now }),
  }),
})
