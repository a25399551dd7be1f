import { route } from '@/lib/api/server/route'
import { RECEIPT_KEY_PREFIX } from '@/lib/bookings/requests/receipt-key'
import { currentReceipt } from '@/lib/bookings/requests/schemas'
import { showReceipt } from '@/lib/bookings/requests/server/show-receipt'
import { IDEMPOTENCY_HEADER } from '@/lib/platform/http/headers'

export const GET = route({
  summary: 'Find out what became of a booking request',
  description: 'Books nothing. Answers 404 if the key made no booking, or once the visit is over.',
  access: 'public',
  requestHeaders: {
    [IDEMPOTENCY_HEADER]: `The key of the request. It must be \`${RECEIPT_KEY_PREFIX}\` and at least 20 random characters.`,
  },
  reply: currentReceipt,
  errors: ['not_found'],
  handler: ({ request, locale, now }) =>
    showReceipt(request.headers.get(IDEMPOTENCY_HEADER) ?? '', locale, now),
})
