import { z } from 'zod'
import { date, id, idList, personName, successReply, version } from '@/lib/platform/validation/fields'
import { dayRanges, rangesReply, weeklyHours, weeklyHoursReply } from '@/lib/scheduling/schemas'

const ALL_SERVICES = { description: 'null: every service, new ones too.' }
const ALL_HOURS = { description: 'null: whenever the salon is open. Two ranges in a day leave a break.' }

export const newTherapist = z.object({
  name: personName,
  serviceIds: idList.nullish().meta(ALL_SERVICES),
  shifts: weeklyHours.nullish().meta(ALL_HOURS),
})
export type NewTherapist = z.output<typeof newTherapist>

export const therapistUpdate = newTherapist.partial().extend({ isActive: z.boolean().optional(), version })
export type TherapistUpdate = z.output<typeof therapistUpdate>

export const exceptionParams = z.object({ id, date })
export const exceptionRequest = z.object({
  ranges: dayRanges.meta({ description: 'Her hours on that date; empty for a day off.' }),
  version,
})

export const therapistRecord = z.object({
  id: z.int(),
  name: z.string(),
  isActive: z.boolean().meta({ description: 'False once she has left.' }),
  serviceIds: z.array(z.int()).nullable().meta(ALL_SERVICES),
  shifts: weeklyHoursReply.nullable().meta(ALL_HOURS),
  exceptions: z
    .record(z.string(), rangesReply)
    .meta({ description: 'By date, the hours that replace her shifts. An empty list is a day off.' }),
  version: z.int(),
})
export type Therapist = z.output<typeof therapistRecord>

export const departure = successReply.extend({
  isKept: z.boolean().meta({ description: 'She has bookings, so she stays on record as inactive.' }),
})
