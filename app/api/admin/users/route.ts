import { z } from 'zod'
import { userReply } from '@/lib/accounts/users/schemas'
import { listUsers } from '@/lib/accounts/users/server/read-users'
import { route } from '@/lib/api/server/route'

export const GET = route({
  summary: 'All users, oldest first',
  access: 'users:manage',
  reply: z.array(userReply),
  handler: listUsers,
})
