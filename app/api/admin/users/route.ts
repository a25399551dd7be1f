import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { userReply } from '@/lib/users/schemas'
import { listUsers } from '@/lib/users/server/read-users'

export const GET = route({
  summary: 'All users, oldest first',
  access: 'admin',
  reply: z.array(userReply),
  handler: listUsers,
})
