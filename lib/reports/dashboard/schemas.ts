import { z } from 'zod'
import { bookingBrief } from '@/lib/bookings/core/schemas'

/** The checklist's items that the owner ticks off by hand, since only she can tell that they are right. */
const CHECKED_BY_HAND = ['hours', 'team', 'mail'] as const
/** Ticking off `edgeTimes` declines the offer to turn them on. */
export const tickableItem = z.enum([...CHECKED_BY_HAND, 'edgeTimes'])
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
})
export type DashboardSummary = z.output<typeof dashboardSummary>
