import { route } from '@/lib/api/server/route'
import { retentionPreview, retentionQuery } from '@/lib/privacy/schemas'
import { previewRetention } from '@/lib/privacy/server/apply-retention'

export const GET = route({
  summary: 'How many records a retention period would remove',
  access: 'admin',
  query: retentionQuery,
  reply: retentionPreview,
  handler: ({ query, now }) => previewRetention(query, now),
})
