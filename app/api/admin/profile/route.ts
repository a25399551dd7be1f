import { route } from '@/lib/api/server/route'
import { profileReply } from '@/lib/users/schemas'
import { getProfile } from '@/lib/users/server/read-users'

export const GET = route({
  summary: "One's own account",
  access: 'staff',
  reply: profileReply,
  handler: ({ user }) => getProfile(user),
})
