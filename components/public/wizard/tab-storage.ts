import { z } from 'zod'
import { bookingReply } from '@/lib/bookings/requests/schemas'
import { date, time } from '@/lib/platform/validation/fields'
import { serviceReply } from '@/lib/salon/catalog/schemas'
import { type Draft, STEPS } from './draft'

interface TabItem<T> {
  read(): T | null
  write(value: T | null): void
}

/** Keeps a value across reloads and changes of language until the tab closes, if the browser allows storage. */
function tabItem<T>(key: string, schema: z.ZodType<T>): TabItem<T> {
  return {
    read() {
      try {
        return schema.parse(JSON.parse(sessionStorage.getItem(key) ?? ''))
      } catch {
        return null
      }
    },
    write(value) {
      try {
        sessionStorage.setItem(key, JSON.stringify(value))
      } catch {}
    },
  }
}

export const storedDraft = tabItem<Draft>(
  'bookingDraft',
  z.object({
    step: z.literal(STEPS),
    category: z.string().nullable(),
    visit: z
      .object({ serviceId: z.int(), extraServiceIds: z.array(z.int()), therapistId: z.int().nullable() })
      .nullable(),
    date: date.nullable(),
    time: time.nullable(),
    earlier: z.object({ date, time: time.nullable() }).nullable().default(null),
    details: z.object({ name: z.string(), email: z.string(), phone: z.string() }),
    attempt: z.object({ content: z.string(), key: z.string() }).nullable(),
  }),
)

const bookedVisit = bookingReply.extend({
  treatments: z.array(serviceReply.pick({ id: true, name: true, preparation: true, imageUrl: true })),
  therapistName: z.string().optional(),
  date,
  time,
})
export type BookedVisit = z.output<typeof bookedVisit>

export const storedReceipt = tabItem<BookedVisit>('bookingReceipt', bookedVisit)
