import { route } from '@/lib/api/server/route'
import { bookingReply, bookingRequest } from '@/lib/bookings/requests/schemas'
import { requestBooking } from '@/lib/bookings/requests/server/request-booking'
import { IDEMPOTENCY_HEADER } from '@/lib/platform/http/headers'
import { callerAddress } from '@/lib/platform/http/server/caller'
import { translatorFor } from '@/lib/platform/i18n/load-messages'

export const POST = route({
  summary: 'Request a booking',
  description: 'A replay of the key, or the same request within ten minutes, gets the first reply.',
  access: 'public',
  keepsOwnKey: true,
  body: bookingRequest,
  reply: bookingReply,
  errors: ['time_not_free', 'price_raised', 'conflict', 'rate_limited', 'requests_paused'],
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
