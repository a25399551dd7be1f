import { oneGridStep, requestedLines, toLineToPlan } from '@/lib/bookings/core/server/resolve-visit'
import { read } from '@/lib/platform/db/read'
import { loadSchedule } from '@/lib/salon/schedule/server/load-schedule'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { chosenTherapist } from '@/lib/salon/team/server/chosen-therapist'
import { listFreeDays } from '@/lib/scheduling/free-times'
import type { OfferedDay } from '@/lib/scheduling/types'
import type { AvailabilityQuery } from '../schemas'

export async function findFreeDays(query: AvailabilityQuery, now: Date): Promise<OfferedDay[]> {
  const { from, to, serviceId } = query
  const salon = await loadSalon()
  const therapistId = chosenTherapist(salon, query.therapistId)
  const [service, ...extraServiceIds] = [...(serviceId ? [serviceId] : []), ...(query.extraServiceIds ?? [])]
  const asking = { isByStaff: false, field: serviceId ? 'serviceId' : 'extraServiceIds' }
  const lines = service ? requestedLines(salon, { service, extraServiceIds }, asking) : []
  const visit = lines.map((line) => toLineToPlan(salon, line, therapistId))
  if (!serviceId) visit.unshift(oneGridStep(salon, therapistId))
  return listFreeDays(await loadSchedule(read, salon, { from, to, now }), visit, from, to)
}
