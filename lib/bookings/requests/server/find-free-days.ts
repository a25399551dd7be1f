import { termsOf } from '@/lib/bookings/core/server/line-terms'
import {
  bookableService,
  extraServices,
  oneGridStep,
  toLineToPlan,
} from '@/lib/bookings/core/server/resolve-visit'
import { read } from '@/lib/platform/db/read'
import { loadSchedule } from '@/lib/salon/schedule/server/load-schedule'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { chosenTherapist } from '@/lib/salon/team/server/chosen-therapist'
import { listFreeDays } from '@/lib/scheduling/free-times'
import type { OfferedDay, LineToPlan } from '@/lib/scheduling/types'
import type { AvailabilityQuery } from '../schemas'

export async function findFreeDays(query: AvailabilityQuery, now: Date): Promise<OfferedDay[]> {
  const { from, to, serviceId } = query
  const salon = await loadSalon()
  const therapistId = chosenTherapist(salon, query.therapistId)
  const first: LineToPlan = serviceId
    ? toLineToPlan(salon, termsOf(bookableService(salon, serviceId, 'serviceId')), therapistId)
    : oneGridStep(salon, therapistId)
  const extras = extraServices(salon, query.extraServiceIds).map((service) =>
    toLineToPlan(salon, termsOf(service), therapistId),
  )
  return listFreeDays(await loadSchedule(read, salon, { from, to, now }), [first, ...extras], from, to)
}
