import { read } from '@/lib/db/read'
import { loadSalon } from '@/lib/salon/server/load-salon'
import { listFreeDays } from '@/lib/scheduling/free-times'
import { loadSchedule } from '@/lib/scheduling/server/load-schedule'
import type { OfferedDay, Treatment } from '@/lib/scheduling/types'
import type { AvailabilityQuery } from '../schemas'
import { bookableService, chosenTherapist, extraServices, oneGridStep, toTreatment } from './resolve-visit'

export async function findFreeDays(query: AvailabilityQuery, now: Date): Promise<OfferedDay[]> {
  const { from, to, serviceId } = query
  const salon = await loadSalon()
  const therapistId = chosenTherapist(salon, query.therapistId)
  const first: Treatment = serviceId
    ? toTreatment(salon, bookableService(salon, serviceId, 'serviceId'), therapistId)
    : oneGridStep(salon, therapistId)
  const extras = extraServices(salon, query.extraServiceIds).map((service) =>
    toTreatment(salon, service, therapistId),
  )
  return listFreeDays(await loadSchedule(read, salon, { from, to, now }), [first, ...extras], from, to)
}
