import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { AppError } from '@/lib/platform/http/errors'
import { log } from '@/lib/platform/runtime/log'
import { findFault } from '@/lib/reports/health/server/find-fault'

export const GET = route({
  summary: 'Answers 200 only when the database can take a booking',
  access: 'public',
  reply: z.object({ status: z.literal('ok') }),
  errors: ['unavailable'],
  async handler({ now }) {
    const fault = await findFault(now)
    if (!fault) return { status: 'ok' as const }
    log().error({ fault }, 'guests cannot book')
    throw new AppError('unavailable', { retryAfterSeconds: 5, details: { fault } })
  },
})
