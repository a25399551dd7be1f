import { route } from '@/lib/api/server/route'
import { userDeletion } from '@/lib/users/schemas'
import { deleteUser } from '@/lib/users/server/delete-user'
import { successReply } from '@/lib/validation/fields'

export const POST = route({
  summary: 'Delete another user',
  access: 'admin',
  body: userDeletion,
  reply: successReply,
  errors: ['not_found', 'conflict', 'stale'],
  async handler({ body, user, now }) {
    await deleteUser(body, { user, now })
    return { success: true as const }
  },
})
