import type { UseQueryResult } from '@tanstack/react-query'
import { useAdminQuery } from '@/components/admin/kit/data/use-admin-query'
import { useTherapists } from '@/components/admin/salon/team/use-team'
import type { FreeTimes } from '@/lib/bookings/desk/schemas'
import type { QueryOf } from '@/lib/platform/http/calls'
import { completeTime } from '@/lib/platform/time/complete-time'
import * as fields from '@/lib/platform/validation/fields'
import type { Therapist } from '@/lib/salon/team/schemas'

export interface SlotValues {
  date: string
  time: string
  /** An empty id stands for whichever therapist is free. */
  therapistId: string
  hasChosenTherapist: boolean
}

export interface Slot {
  /** The date and the time are undefined while the typed text is not valid. */
  date: string | undefined
  time: string | undefined
  /** What the server was asked. */
  query: QueryOf<'GET /admin/free-times'>
  freeTimes: UseQueryResult<FreeTimes>
  isTaken: boolean
  team: UseQueryResult<Therapist[]>
  therapistName: string | undefined
}

/** Parses the typed day, time and therapist, and asks the server whether that time is free. */
export function useSlot(
  values: SlotValues,
  visit: {
    serviceIds?: string
    durations?: string
    therapistIds?: string
    clientId?: number
    bookingId?: number
  },
): Slot {
  const date = fields.date.safeParse(values.date).data
  const time = fields.time.safeParse(completeTime(values.time)).data
  const query = { ...visit, date: date ?? '', time, therapistId: values.therapistId }
  const freeTimes = useAdminQuery('GET /admin/free-times', {
    query,
    enabled: date !== undefined,
    fresh: true,
    keepPrevious: true,
  })
  const team = useTherapists()
  const therapistName = team.data?.find(({ id }) => String(id) === values.therapistId)?.name
  return {
    date,
    time,
    team,
    therapistName,
    query,
    freeTimes,
    // A time counts as taken only once a service is chosen, because the length is unknown before.
    isTaken: visit.serviceIds !== '' && !freeTimes.isPlaceholderData && freeTimes.data?.isTaken === true,
  }
}
