import { z } from 'zod'
import { phrase } from '@/lib/platform/i18n/phrase'
import { date, line, version } from '@/lib/platform/validation/fields'
import { rangesReply, weeklyHours, weeklyHoursReply } from '@/lib/scheduling/schemas'

export const holidayParams = z.object({ date })
export const holidayUpdate = z.object({ isOpen: z.boolean() })

export const holidayRecord = z.object({
  date: z.string(),
  name: z.string().meta({ description: "In the caller's language, where it is known." }),
  isOpen: z.boolean(),
  hours: rangesReply.meta({ description: 'The hours that apply if it is opened. Empty on a closing day.' }),
})
export type Holiday = z.output<typeof holidayRecord>

export const specialHoursRequest = z
  .object({
    label: line(120).min(1),
    from: date,
    to: date.meta({ description: 'The last day, which is included.' }),
    hours: weeklyHours,
    version,
  })
  .refine(({ from, to }) => from <= to, { path: ['to'], error: phrase('validation.endBeforeStart') })
export type SpecialHoursRequest = z.output<typeof specialHoursRequest>

export const specialHoursRecord = z.object({
  id: z.int(),
  label: z.string(),
  from: z.string(),
  to: z.string(),
  hours: weeklyHoursReply,
  version: z.int(),
})
export type SpecialHoursRecord = z.output<typeof specialHoursRecord>
