import { z } from 'zod'
import { visitsPlan, type ProposedVisit } from '@/lib/bookings/plans/schemas'
import { completeTime } from '@/lib/platform/time/complete-time'

export interface PlanValues {
  visits: { date: string; time: string; therapistId: string; proposed: ProposedVisit }[]
}

export const planForm = z
  .custom<PlanValues>()
  .transform(({ visits }): z.input<typeof visitsPlan> => ({
    visits: visits.map(({ date, time, therapistId }) => ({ date, time: completeTime(time), therapistId })),
  }))
  .pipe(visitsPlan)

export function planValues(visits: ProposedVisit[]): PlanValues {
  return {
    visits: visits.map((proposed) => ({
      ...proposed,
      therapistId: String(proposed.therapistId ?? ''),
      proposed,
    })),
  }
}
