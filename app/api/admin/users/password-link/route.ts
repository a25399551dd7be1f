import { passwordLinkReply } from '@/lib/accounts/sign-in/schemas'
import { passwordLinkRequest } from '@/lib/accounts/users/schemas'
import { offerPasswordLink } from '@/lib/accounts/users/server/offer-password-link'
import { route } from '@/lib/api/server/route'

export const POST = route({
  summary: 'Make a link with which another user chooses a new password',
  description: 'It works once, for 24 hours, and replaces her earlier one.',
  access: 'users:manage',
  body: passwordLinkRequest,
  reply: passwordLinkReply,
  status: 201,
  errors: ['not_found', 'conflict'],
  handler: ({ body, user, now }) => offerPasswordLink(body, { user, now }),
})
