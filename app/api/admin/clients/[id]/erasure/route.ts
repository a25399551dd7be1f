import { route } from '@/lib/api/server/route'
import { erasurePreview, erasureRequest, ticksQuery } from '@/lib/clients/privacy/schemas'
import { eraseClient, previewErasure } from '@/lib/clients/privacy/server/erase-client'
import { idParams, successReply } from '@/lib/platform/validation/fields'

export const GET = route({
  summary: 'What erasing a client would remove, cancel and keep',
  access: 'privacy:manage',
  params: idParams,
  query: ticksQuery,
  reply: erasurePreview,
  handler: ({ params, query, now, locale }) => previewErasure(params.id, query, now, locale),
})

export const POST = route({
  summary: 'Erase a client',
  description: 'Her bookings stay without a name, and her consultation records become restricted.',
  access: 'privacy:manage',
  params: idParams,
  body: erasureRequest,
  reply: successReply,
  errors: ['conflict', 'stale'],
  async handler({ params, body, user, now }) {
    await eraseClient(params.id, body, { user, now })
    return { success: true as const }
  },
})
