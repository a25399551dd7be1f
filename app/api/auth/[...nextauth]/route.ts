import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { answerWithNextAuth } from '@/lib/auth/server/next-auth'

const handler = route({
  summary: "NextAuth's own routes",
  access: 'public',
  params: z.object({ nextauth: z.array(z.string()) }),
  handler: ({ request, params, now }) => answerWithNextAuth(request, params.nextauth, now),
})

export { handler as GET, handler as POST }
