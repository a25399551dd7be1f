import { z } from 'zod'
import { bookingBrief, bookingRecord } from '@/lib/bookings/core/schemas'
import { careFlags } from '@/lib/reports/diary/schemas'
import { stepProgress } from '@/lib/reports/first-run/schemas'
import { TICKED_STEPS } from '@/lib/reports/first-run/steps'

/** The checklist's items that the owner ticks off by hand, since only she can tell that they are right. */
const CHECKED_BY_HAND = ['hours', 'team', 'mail'] as const
/** Ticking off `edgeTimes` declines the offer to turn them on, and `firstRun` the offer to resume it. */
export const tickableItem = z.enum([...CHECKED_BY_HAND, ...TICKED_STEPS, 'edgeTimes', 'firstRun'])
export type TickableItem = z.output<typeof tickableItem>

export const checklistTick = z.object({ isDone: z.boolean() })

const checklistItem = z.object({
  id: z.enum(['contact', 'legal', ...CHECKED_BY_HAND]),
  isDone: z.boolean(),
  isTickable: z.boolean(),
})
export type ChecklistItem = z.output<typeof checklistItem>

const activityDay = z.object({
  date: z.string(),
  confirmed: z.int().meta({ description: 'Completed ones too.' }),
  pending: z.int(),
})
export type ActivityDay = z.output<typeof activityDay>

export const dashboardSummary = z.object({
  totalBookings: z.int(),
  confirmed: z.int(),
  pending: z.int(),
  servicesCount: z.int().meta({ description: 'Inactive ones too.' }),
  blockedSlotsCount: z.int().meta({ description: 'Those not yet over.' }),
  activity: z.array(activityDay).meta({ description: 'Appointments per day, in four weeks around today.' }),
  today: z.array(bookingBrief).meta({ description: 'Without the cancelled ones.' }),
  isOpenToday: z.boolean(),
  areRequestsPaused: z.boolean().meta({ description: 'The cap on unanswered requests is reached.' }),
  requests: z.array(bookingBrief).meta({ description: 'The next few pending bookings.' }),
  bookedValue: z.number().optional().meta({ description: 'Of the days in `activity`. For admins only.' }),
  suggestsEdgeTimes: z
    .boolean()
    .optional()
    .meta({ description: 'Until an admin has turned them on or declined. For admins only.' }),
  checklist: z.array(checklistItem).optional().meta({ description: 'For admins only.' }),
  firstRun: z
    .array(stepProgress)
    .optional()
    .meta({ description: 'While a new salon has steps open, and has not declined them. For admins only.' }),
})
export type DashboardSummary = z.output<typeof dashboardSummary>

/** How many days before today a visit that nobody completed is still listed. */
export const INCOMPLETE_DAYS = 7

const bookings = z.array(bookingRecord)
const visits = z.array(bookingRecord.extend(careFlags.shape))

export const todayReply = z.object({
  date: z.string().meta({ description: 'The salon day, which after midnight can be the evening before.' }),
  isOpen: z.boolean(),
  bookingCount: z.int().meta({ description: 'Of the whole day, without the cancelled ones.' }),
  here: visits.meta({ description: 'Guests who have arrived, and whose visit is not completed.' }),
  next: visits.meta({ description: 'Guests who are still expected today, earliest first.' }),
  requests: bookings.meta({ description: 'The next few pending bookings, of any day.' }),
  requestCount: z.int().meta({ description: 'Without those whose time has passed.' }),
  incomplete: bookings.meta({
    description: `The latest few visits of today and the ${INCOMPLETE_DAYS} days before that are over but still open.`,
  }),
  incompleteCount: z.int(),
})
export type Today = z.output<typeof todayReply>

/** The fields are named one by one, so that no note or alert can slip into a device's storage. */
export const offlineVisit = bookingRecord
  .pick({ name: true, phone: true, time: true, endTime: true, status: true })
  .extend({
    treatments: z.array(
      bookingRecord.shape.treatments.element.pick({ serviceName: true, therapistName: true }),
    ),
  })
export type OfflineVisit = z.output<typeof offlineVisit>

export const offlineDaysReply = z.object({
  savedAt: z.object({ date: z.string(), time: z.string() }),
  days: z.array(
    z.object({
      date: z.string(),
      isOpen: z.boolean(),
      endsInMs: z.int().meta({ description: "Counted from now, since a device's clock may be wrong." }),
      visits: z.array(offlineVisit),
    }),
  ),
})
export type OfflineDays = z.output<typeof offlineDaysReply>
