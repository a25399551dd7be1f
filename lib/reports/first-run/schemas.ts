import { z } from 'zod'
import { bookingBrief } from '@/lib/bookings/core/schemas'
import { FIRST_RUN_STEPS, TEST_LINK_SOURCE } from './steps'

export const stepProgress = z.object({ id: z.enum(FIRST_RUN_STEPS), isDone: z.boolean() })
export type StepProgress = z.output<typeof stepProgress>

export const firstRunReply = z.object({
  steps: z.array(stepProgress),
  testBooking: bookingBrief.nullable().meta({
    description: `The newest recent booking that came by a link with the source \`${TEST_LINK_SOURCE}\`.`,
  }),
})
export type FirstRun = z.output<typeof firstRunReply>
