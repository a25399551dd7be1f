import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { currentRevision } from '@/lib/salon/settings/server/load-salon'

export const GET = route({
  summary: 'Answers 200 only when the database does',
  access: 'public',
  reply: z.object({ status: z.literal('ok') }),
  errors: ['unavailable'],
  async handler() {
    await currentRevision()
    return { status: 'ok' as const }
  },
})
