import { z } from 'zod'
import { CANCEL_REASONS } from '@/lib/bookings/core/constants'
import type { BookingChange } from '@/lib/platform/events/types'
import { BOOKING_STATUSES } from '@/lib/scheduling/booking-status'

// A body holds ids, times and states, and never a name, a contact detail or free text. A token fetches the rest.

const standing = z.object({
  status: z.enum(BOOKING_STATUSES),
  date: z.string(),
  time: z.string().meta({ description: "With `date`: the start on the salon's wall clock." }),
  duration: z.int(),
})

const booking = standing.extend({
  id: z.int(),
  clientId: z.int().nullable().meta({ description: 'Null for a nameless walk-in.' }),
  cancelReason: z.enum(CANCEL_REASONS).nullable(),
  version: z
    .int()
    .meta({ description: 'Deliveries may arrive out of order. The higher version is the later.' }),
})
const changedBooking = booking.extend({ previous: standing })
const client = z.object({ id: z.int() })
const nothing = z.object({})

/** Every type of event that a webhook can be told of. */
export const WEBHOOK_EVENTS = {
  'booking.created': { summary: 'A booking or a request was made', data: booking },
  'booking.confirmed': { summary: 'A booking has become confirmed', data: changedBooking },
  'booking.moved': { summary: 'A booking has a new start', data: changedBooking },
  'booking.cancelled': { summary: 'A booking was cancelled, declined or missed', data: changedBooking },
  'booking.completed': { summary: 'A visit was completed', data: changedBooking },
  'booking.updated': { summary: 'A booking has changed in any other way', data: changedBooking },
  'bookings.changed': {
    summary:
      'An import or its undo, a merge, an erasure or a new time zone has changed bookings: read them again',
    data: nothing,
  },
  'client.created': { summary: "A client's record was made", data: client },
  'client.updated': { summary: "A client's record was edited", data: client },
  'client.merged': {
    summary: "The record `formerId` has become part of this client's",
    data: client.extend({ formerId: z.int() }),
  },
  'client.erased': { summary: 'A client was erased: delete what you hold of her', data: client },
  'clients.changed': {
    summary: 'An import or its undo has added, completed or removed clients: read them again',
    data: nothing,
  },
  'webhook.test': { summary: 'An admin has asked for a test. It is sent whatever the types.', data: nothing },
}
export type WebhookType = keyof typeof WEBHOOK_EVENTS
export const WEBHOOK_TYPES = Object.keys(WEBHOOK_EVENTS) as WebhookType[]

export type WebhookNews = {
  [Type in WebhookType]: { type: Type; data: z.output<(typeof WEBHOOK_EVENTS)[Type]['data']> }
}[WebhookType]
export type WebhookBody = WebhookNews & { timestamp: string }

export function webhookBody(type: WebhookType): z.ZodType {
  const timestamp = z.iso.datetime().meta({ description: 'When it happened.' })
  return z.object({ type: z.literal(type), timestamp, data: WEBHOOK_EVENTS[type].data })
}

/** What a change of a booking is told as. One that both moves and confirms it is told as each. */
export function bookingNews(
  { bookingId: id, before, after }: BookingChange,
  clientId: number | null,
): WebhookNews[] {
  const data = booking.parse({ ...after, id, clientId, duration: after.minutes })
  if (!before) return [{ type: 'booking.created', data }]
  const previous = standing.parse({ ...before, duration: before.minutes })
  const kinds = [
    ...(data.date !== previous.date || data.time !== previous.time ? (['moved'] as const) : []),
    ...(data.status !== previous.status && data.status !== 'pending' ? [data.status] : []),
  ]
  return (kinds.length > 0 ? kinds : (['updated'] as const)).map((kind) => ({
    type: `booking.${kind}`,
    data: { ...data, previous },
  }))
}
