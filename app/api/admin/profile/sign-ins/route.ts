import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { signInReply } from '@/lib/auth/schemas'
import { endOwnSignIns, listSignIns } from '@/lib/auth/server/own-sign-ins'
import { clearSignInCookies } from '@/lib/auth/server/sign-in-cookies'
import { successReply } from '@/lib/validation/fields'

export const GET = route({
  summary: "One's own sign-ins",
  access: 'staff',
  reply: z.array(signInReply),
  handler: ({ user, now }) => listSignIns(user, now),
})

export const DELETE = route({
  summary: 'Sign out everywhere, here too',
  access: 'staff',
  reply: successReply,
  async handler({ user, replyHeaders }) {
    await endOwnSignIns(user)
    clearSignInCookies(replyHeaders)
    return { success: true as const }
  },
})
