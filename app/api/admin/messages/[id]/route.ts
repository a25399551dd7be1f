import { route } from '@/lib/api/server/route'
import { messageRecord, messageUpdate } from '@/lib/messaging/inbox/schemas'
import { deleteMessage } from '@/lib/messaging/inbox/server/delete-message'
import { updateMessage } from '@/lib/messaging/inbox/server/update-message'
import { idParams, successReply } from '@/lib/platform/validation/fields'

export const PUT = route({
  summary: 'Mark a message as read or handled, or undo that',
  access: 'inbox:write',
  params: idParams,
  body: messageUpdate,
  reply: messageRecord,
  handler: ({ params, body, now }) => updateMessage(params.id, body, now),
})

export const DELETE = route({
  summary: 'Delete a message',
  access: 'inbox:write',
  params: idParams,
  reply: successReply,
  async handler({ params }) {
    await deleteMessage(params.id)
    return { success: true as const }
  },
})
