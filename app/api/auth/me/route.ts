import { route } from '@/lib/api/server/route'
import { currentUserReply } from '@/lib/auth/schemas'
import { presentCurrentUser } from '@/lib/auth/server/present-user'

export const GET = route({
  summary: 'The signed-in user',
  access: 'staff',
  reply: currentUserReply,
  handler: ({ user }) => presentCurrentUser(user),
})
