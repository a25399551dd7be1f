import { route } from '@/lib/api/server/route'
import { passwordLinkReply } from '@/lib/auth/schemas'
import { passwordLinkRequest } from '@/lib/users/schemas'
import { offerPasswordLink } from '@/lib/users/server/offer-password-link'

export const POST = route({
  summary: 'Make a link with which another user chooses a new password',
  description: 'It works once, for 24 hours, and replaces her earlier one.',
  access: 'admin',
  body: passwordLinkRequest,
  reply: passwordLinkReply,
  status: 201,
  errors: ['not_found', 'conflict'],
  handler: ({ body, user, now }) => offerPasswordLink(body, { user, now }),
})
