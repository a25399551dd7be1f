import { z } from 'zod'
import { answerWithNextAuth } from '@/lib/accounts/sign-in/server/next-auth'
import { route } from '@/lib/api/server/route'

const handler = route({
  summary: "NextAuth's own routes",
  access: 'public',
  params: z.object({ nextauth: z.array(z.string()) }),
  handler: ({ request, params, now }) => answerWithNextAuth(request, params.nextauth, now),
})

// Any unknown path under /api/auth arrives here, and must get the JSON 404 whatever its method.
export { handler as DELETE, handler as GET, handler as PATCH, handler as POST, handler as PUT }
