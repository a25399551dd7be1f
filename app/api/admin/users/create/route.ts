import { userCreation, userReply } from '@/lib/accounts/users/schemas'
import { createUser } from '@/lib/accounts/users/server/create-user'
import { route } from '@/lib/api/server/route'
import { MAX_UPLOAD_BODY_BYTES } from '@/lib/salon/images/schemas'

export const POST = route({
  summary: 'Create a user',
  access: 'users:manage',
  body: userCreation,
  multipart: true,
  maxBodyBytes: MAX_UPLOAD_BODY_BYTES,
  reply: userReply,
  status: 201,
  errors: ['conflict'],
  handler: ({ body, user, now }) => createUser(body, { user, now }),
})
