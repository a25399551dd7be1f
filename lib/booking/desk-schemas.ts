import { z } from 'zod'
import { phrase } from '@/lib/i18n/phrase'
import {
  date,
  email,
  id,
  line,
  optional,
  paragraphs,
  personName,
  phone,
  time,
  version,
} from '@/lib/validation/fields'
import { BOOKING_STATUSES, CANCEL_REASONS, DESK_SOURCES, MAX_EXTRA_SERVICES } from './constants'
import { visitRequest } from './schemas'

const perTreatment = z
  .array(id)
  .min(1)
  .max(MAX_EXTRA_SERVICES + 1)

const shared = {
  name: personName.optional(),
  email: optional(email),
  phone: optional(phone),
  note: paragraphs(2000).optional(),
  hasChosenTherapist: z
    .boolean()
    .optional()
    .meta({ description: 'If so, a move never hands her to a colleague.' }),
  overbook: line(100)
    .optional()
    .meta({ description: "A refusal's `overbook`, to go ahead despite its `reasons`." }),
}

export const deskBookingRequest = visitRequest.extend({
  ...shared,
  clientId: optional(id).meta({
    description: 'In place of name, phone and e-mail. A walk-in needs only a name.',
  }),
  source: z.enum(DESK_SOURCES).default('phone'),
  status: z.enum(BOOKING_STATUSES).exclude(['cancelled']).default('confirmed'),
})
export type DeskBookingRequest = z.output<typeof deskBookingRequest>

export const bookingUpdate = z
  .object({
    ...shared,
    status: z.enum(BOOKING_STATUSES).optional(),
    cancelReason: z.enum(CANCEL_REASONS).nullish().meta({ description: 'Only with the status cancelled.' }),
    date: date.optional(),
    time: time.optional(),
    therapistId: id.nullish().meta({ description: 'Takes the whole visit; null for whoever is free.' }),
    therapistIds: perTreatment.optional().meta({ description: 'One for each treatment.' }),
    serviceIds: perTreatment
      .optional()
      .meta({ description: 'Those already booked keep their price and duration.' }),
    hasDiscount: z
      .boolean()
      .optional()
      .meta({ description: "Removes or applies the client's member discount." }),
    version,
  })
  .refine((update) => Object.keys(update).some((field) => field !== 'version'), {
    path: ['status'],
    error: phrase('validation.required'),
  })
export type BookingUpdate = z.output<typeof bookingUpdate>
