import { z } from 'zod'
import { bookingRecord } from '@/lib/bookings/core/schemas'
import { date, id, idList, optional, paging, time, version } from '@/lib/platform/validation/fields'
import { MAX_COURSE_VISITS } from '@/lib/salon/catalog/course-offer'

const COURSE_STATUSES = ['open', 'completed', 'ended'] as const
export type CourseStatus = (typeof COURSE_STATUSES)[number]

export const coursesQuery = z.object({
  ...paging,
  clientId: id.optional(),
  status: z
    .enum(['due', 'open', 'closed', 'all'])
    .default('all')
    .meta({ description: '`due`: the recommended interval has passed and no visit is booked.' }),
})
export type CoursesQuery = z.output<typeof coursesQuery>

export const courseStart = z.object({
  clientId: id,
  serviceId: id,
  bookingIds: idList.optional().meta({ description: 'Bookings that she has already and that count.' }),
})
export type CourseStart = z.output<typeof courseStart>

export const courseUpdate = z.object({ status: z.enum(['ended', 'open']), version })
export type CourseUpdate = z.output<typeof courseUpdate>

export const visitParams = z.object({ id, bookingId: id })

const courseVisit = bookingRecord
  .pick({ id: true, date: true, time: true, status: true, cancelReason: true })
  .extend({ number: z.int() })

export const courseRecord = z.object({
  id: z.int(),
  clientId: z.int(),
  name: z.string(),
  phone: z.string().nullable(),
  serviceId: z.int(),
  serviceName: z.string().meta({ description: "As it was at the start, in the caller's language." }),
  isOnOffer: z.boolean().meta({ description: 'If not, visits can still be planned from the course.' }),
  visitCount: z.int(),
  price: z.number(),
  minDays: z.int(),
  recommendedDays: z.int(),
  status: z.enum(COURSE_STATUSES),
  done: z.int().meta({ description: 'Completed visits, and no-shows that used one up.' }),
  unbooked: z.int().meta({ description: 'Visits that can still be booked.' }),
  dueOn: z
    .string()
    .nullable()
    .meta({ description: 'When the first of those is due, after her last session of the service.' }),
  startedOn: z.string(),
  visits: z.array(courseVisit).meta({ description: 'The bookings that take up a place, by date.' }),
  missedIds: z.array(z.int()).meta({ description: 'Its no-shows, whether or not they use up a visit.' }),
  version: z.int(),
})
export type Course = z.output<typeof courseRecord>

export const proposalQuery = z.object({
  date: date.optional().meta({ description: 'For the first visit. Its weekday replaces her usual one.' }),
  time: time.optional().meta({ description: 'Replaces her usual hour.' }),
})
export type ProposalQuery = z.output<typeof proposalQuery>

const proposedVisit = z.object({
  date: z.string(),
  time: z.string(),
  therapistId: z.int().nullable().meta({ description: 'Null if no free time was found.' }),
  isAsWished: z.boolean().meta({ description: 'False if the nearest free time stands in for hers.' }),
})
export type ProposedVisit = z.output<typeof proposedVisit>

export const proposalReply = z.object({
  usual: z.object({ weekday: z.int().meta({ description: '0 is Sunday.' }), time: z.string() }).nullable(),
  visits: z.array(proposedVisit),
})
export type Proposal = z.output<typeof proposalReply>

const plannedVisit = z.object({ date, time, therapistId: optional(id) })
export const coursePlan = z.object({ visits: z.array(plannedVisit).min(1).max(MAX_COURSE_VISITS), version })
export type CoursePlan = z.output<typeof coursePlan>
