import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { fieldError } from '@/lib/platform/http/errors'
import { IDEMPOTENCY_HEADER } from '@/lib/platform/http/headers'
import { isSavedUnder } from '@/lib/platform/http/server/replays'
import { phrase } from '@/lib/platform/i18n/phrase'

export const GET = route({
  summary: 'Whether a write was saved under an Idempotency-Key within the last day',
  description: 'It does not know the keys of new bookings, nor that of an import under way.',
  access: 'public',
  requestHeaders: { [IDEMPOTENCY_HEADER]: 'The key of the write whose reply was lost.' },
  reply: z.object({ isSaved: z.boolean() }),
  errors: ['invalid'],
  async handler({ request }) {
    const key = request.headers.get(IDEMPOTENCY_HEADER)
    if (!key) throw fieldError(IDEMPOTENCY_HEADER, phrase('validation.required'))
    return { isSaved: await isSavedUnder(key) }
  },
})
