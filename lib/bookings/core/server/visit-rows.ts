import type { Prisma } from '@/lib/platform/db/types'
import type { Localized } from '@/lib/platform/i18n/locales'
import type { ServiceRow } from '@/lib/salon/settings/server/load-salon'
import type { PlannedTreatment } from '@/lib/scheduling/types'
import type { BookingRow } from './present-booking'

/** What a booking keeps of a service. */
export type ServiceTerms = Pick<ServiceRow, 'id' | 'name' | 'priceCents' | 'duration' | 'cleanupMinutes'>

export function bookedTerms(treatment: BookingRow['treatments'][number]): ServiceTerms {
  return { ...treatment, id: treatment.serviceId, name: treatment.serviceName }
}

export function visitSpan(plan: PlannedTreatment[]): { startsAt: Date; endsAt: Date } {
  return {
    startsAt: new Date(Math.min(...plan.map(({ start }) => start))),
    endsAt: new Date(Math.max(...plan.map(({ end }) => end))),
  }
}

export function treatmentRows(
  services: ServiceTerms[],
  plan: PlannedTreatment[],
): Prisma.BookedTreatmentCreateManyBookingInput[] {
  return services.map(({ id, name, priceCents, duration, cleanupMinutes }, position) => {
    const planned = plan[position]
    if (!planned) throw new Error('The plan does not cover every treatment.')
    return {
      position,
      serviceId: id,
      serviceName: name as Localized,
      priceCents,
      duration,
      cleanupMinutes,
      therapistId: planned.therapistId,
      startsAt: new Date(planned.start),
    }
  })
}
