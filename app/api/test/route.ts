import { z } from 'zod'
import { route } from '@/lib/api/server/route'

export const GET = route({
  summary: 'A constant reply that touches no database',
  access: 'public',
  reply: z.object({ success: z.literal(true), message: z.string() }),
  handler: () => ({ success: true as const, message: 'API is working' }),
})
