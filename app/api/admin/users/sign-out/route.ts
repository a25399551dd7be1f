import { userChoice } from '@/lib/accounts/users/schemas'
import { signOutUser } from '@/lib/accounts/users/server/sign-out-user'
import { route } from '@/lib/api/server/route'
import { successReply } from '@/lib/platform/validation/fields'

export const POST = route({
  summary: 'Sign a user out on all her devices',
  description: 'Her password keeps working, and so does the sign-in that makes this call.',
  access: 'users:manage',
  body: userChoice,
  reply: successReply,
  errors: ['not_found'],
  async handler({ body, user, now }) {
    await signOutUser(body.userId, { user, now })
    return { success: true as const }
  },
})
