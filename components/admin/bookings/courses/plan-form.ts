import { z } from 'zod'
import { coursePlan, type ProposedVisit } from '@/lib/bookings/courses/schemas'
import { completeTime } from '@/lib/platform/time/complete-time'

export interface PlanValues {
  visits: { date: string; time: string; therapistId: string; proposed: ProposedVisit }[]
}

export const planForm = z
  .custom<PlanValues>()
  .transform(({ visits }): z.input<typeof coursePlan> => ({
    visits: visits.map(({ date, time, therapistId }) => ({ date, time: completeTime(time), therapistId })),
  }))
  .pipe(coursePlan)

export function planValues(visits: ProposedVisit[]): PlanValues {
  return {
    visits: visits.map((proposed) => ({
      ...proposed,
      therapistId: String(proposed.therapistId ?? ''),
      proposed,
    })),
  }
}
