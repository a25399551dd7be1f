import { z } from 'zod'
import { phrase } from '@/lib/platform/i18n/phrase'
import { completeEndTime, completeTime } from '@/lib/platform/time/complete-time'
import { endTime, time } from '@/lib/platform/validation/fields'
import { LATEST_END, minutesOf } from './time-ranges'

export const MAX_RANGES_A_DAY = 6

const timeRange = z
  .object({
    start: z.string().overwrite(completeTime).pipe(time),
    end: z.string().overwrite(completeEndTime).pipe(endTime),
  })
  .refine(({ start, end }) => start < end || (end < start && end <= LATEST_END), {
    path: ['end'],
    error: phrase('hours.endTooEarly', { latest: LATEST_END }),
  })
  .meta({ description: `An end before the start means the next morning, up to ${LATEST_END}.` })

/** One day's hours, put in order. Empty for a closed day. */
export const dayRanges = z
  .array(timeRange)
  .max(MAX_RANGES_A_DAY)
  .overwrite((ranges) => [...ranges].sort((a, b) => a.start.localeCompare(b.start)))
  .refine(
    (ranges) => ranges.map(minutesOf).every(({ start }, index, all) => (all[index - 1]?.end ?? 0) <= start),
    phrase('hours.overlap'),
  )

export const weeklyHours = z
  .array(dayRanges)
  .length(7, phrase('hours.sevenDays'))
  .meta({ description: 'Seven lists of ranges, Sunday first. An empty list is a closed day.' })

export const rangesReply = z.array(z.object({ start: z.string(), end: z.string() }))
export const weeklyHoursReply = z.array(rangesReply).length(7)
