import { z } from 'zod'
import { signInReply } from '@/lib/accounts/sign-in/schemas'
import { endOwnSignIns, listSignIns } from '@/lib/accounts/sign-in/server/own-sign-ins'
import { clearSignInCookies } from '@/lib/accounts/sign-in/server/sign-in-cookies'
import { route } from '@/lib/api/server/route'
import { successReply } from '@/lib/platform/validation/fields'

export const GET = route({
  summary: "One's own sign-ins",
  access: 'profile:manage',
  reply: z.array(signInReply),
  handler: ({ user, now }) => listSignIns(user, now),
})

export const DELETE = route({
  summary: 'Sign out everywhere, here too',
  access: 'profile:manage',
  reply: successReply,
  async handler({ user, replyHeaders }) {
    await endOwnSignIns(user)
    clearSignInCookies(replyHeaders)
    return { success: true as const }
  },
})
