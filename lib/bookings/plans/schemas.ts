import { z } from 'zod'
import { date, id, optional, time, version } from '@/lib/platform/validation/fields'
import { MAX_COURSE_VISITS } from '@/lib/salon/catalog/course-offer'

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
export const visitsPlan = z.object({ visits: z.array(plannedVisit).min(1).max(MAX_COURSE_VISITS), version })
export type VisitsPlan = z.output<typeof visitsPlan>
