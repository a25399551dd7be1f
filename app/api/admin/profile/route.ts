import { profileReply } from '@/lib/accounts/users/schemas'
import { getProfile } from '@/lib/accounts/users/server/read-users'
import { route } from '@/lib/api/server/route'

export const GET = route({
  summary: "One's own account",
  access: 'profile:manage',
  reply: profileReply,
  handler: ({ user }) => getProfile(user),
})
