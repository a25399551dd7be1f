import { route } from '@/lib/api/server/route'
import { retentionPreview, retentionQuery } from '@/lib/clients/privacy/schemas'
import { previewRetention } from '@/lib/clients/privacy/server/apply-retention'

export const GET = route({
  summary: 'How many records a retention period would remove',
  access: 'settings:read',
  query: retentionQuery,
  reply: retentionPreview,
  handler: ({ query, now }) => previewRetention(query, now),
})
