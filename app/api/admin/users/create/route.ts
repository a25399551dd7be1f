import { route } from '@/lib/api/server/route'
import { MAX_UPLOAD_BODY_BYTES } from '@/lib/images/schemas'
import { userCreation, userReply } from '@/lib/users/schemas'
import { createUser } from '@/lib/users/server/create-user'

export const POST = route({
  summary: 'Create a user',
  access: 'admin',
  body: userCreation,
  multipart: true,
  maxBodyBytes: MAX_UPLOAD_BODY_BYTES,
  reply: userReply,
  status: 201,
  errors: ['conflict'],
  handler: ({ body, user, now }) => createUser(body, { user, now }),
})
