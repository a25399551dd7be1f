import { IDEMPOTENCY_HEADER } from '@/lib/api/headers'
import { callerAddress } from '@/lib/api/server/caller'
import { route } from '@/lib/api/server/route'
import { bookingReply, bookingRequest } from '@/lib/booking/schemas'
import { requestBooking } from '@/lib/booking/server/request-booking'
import { translatorFor } from '@/lib/i18n/load-messages'

export const POST = route({
  summary: 'Request a booking',
  description: 'A replay of the key, or the same request within ten minutes, gets the first reply.',
  access: 'public',
  requestHeaders: { [IDEMPOTENCY_HEADER]: 'A random text, the same for each retry of one request.' },
  body: bookingRequest,
  reply: bookingReply,
  errors: ['time_not_free', 'conflict', 'rate_limited', 'requests_paused'],
  async handler({ body, request, locale, now }) {
    const idempotencyKey = request.headers.get(IDEMPOTENCY_HEADER)
    const receipt = await requestBooking(body, {
      address: callerAddress(request),
      idempotencyKey,
      locale,
      now,
    })
    const t = await translatorFor(receipt.locale)
    const message = t(receipt.status === 'confirmed' ? 'booking.confirmed' : 'booking.received')
    return { success: true as const, message, ...receipt }
  },
})
