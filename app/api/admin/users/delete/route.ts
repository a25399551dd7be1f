import { userDeletion } from '@/lib/accounts/users/schemas'
import { deleteUser } from '@/lib/accounts/users/server/delete-user'
import { route } from '@/lib/api/server/route'
import { successReply } from '@/lib/platform/validation/fields'

export const POST = route({
  summary: 'Delete another user',
  access: 'users:manage',
  body: userDeletion,
  reply: successReply,
  errors: ['not_found', 'conflict', 'stale'],
  async handler({ body, user, now }) {
    await deleteUser(body, { user, now })
    return { success: true as const }
  },
})
