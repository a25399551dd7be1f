import { z } from 'zod'
import { bookingBrief } from '@/lib/bookings/core/schemas'
import { date, locale, time } from '@/lib/platform/validation/fields'

const link = z
  .string()
  .nullable()
  .meta({ description: 'A wa.me address; null where the message does not apply.' })

export const bookingMessages = z.object({
  confirm: link,
  remind: link,
  propose: link,
  proposedTimes: z.array(z.object({ date: z.string(), time: z.string() })),
})
export type BookingMessages = z.output<typeof bookingMessages>

const reminder = bookingBrief.extend({
  locale,
  remind: link,
  openedAt: z.string().nullable().meta({ description: 'When the link was opened. Not proof of sending.' }),
})
export type Reminder = z.output<typeof reminder>

export const reminderList = z.object({
  date: z.string().meta({ description: 'The next open day after today.' }),
  visits: z.array(reminder),
})
export type ReminderList = z.output<typeof reminderList>

export const reminderTick = z
  .object({ isOpened: z.boolean(), date, time })
  .meta({ description: 'With the date and time that the reminder named. A visit moved since gets 409.' })
export type ReminderTick = z.output<typeof reminderTick>
