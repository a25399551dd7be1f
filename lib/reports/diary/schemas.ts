import { z } from 'zod'
import { bookingRecord } from '@/lib/bookings/core/schemas'
import { answerFlags } from '@/lib/clients/questionnaire/schemas'
import { phrase } from '@/lib/platform/i18n/phrase'
import { daysBetween } from '@/lib/platform/time/dates'
import { date } from '@/lib/platform/validation/fields'

const MAX_DAYS = 7

export const diaryQuery = z
  .object({
    from: date,
    to: date.optional().meta({ description: 'Included; at most seven days in all. Without it, one day.' }),
  })
  .superRefine(({ from, to = from }, context) => {
    const refuse = (message: string): void => context.addIssue({ code: 'custom', path: ['to'], message })
    if (to < from) refuse(phrase('validation.endBeforeStart'))
    if (daysBetween(from, to) >= MAX_DAYS) refuse(phrase('diary.tooManyDays'))
  })
export type DiaryQuery = z.output<typeof diaryQuery>

const minutes = z
  .object({ start: z.int(), end: z.int() })
  .meta({ description: "Counted from the midnight of the day's date, so 1500 is 01:00 of the next morning." })

const timeRange = z.object({ start: z.string(), end: z.string(), minutes })
export type DiaryRange = z.output<typeof timeRange>

const diaryTherapist = z.object({
  id: z.int(),
  name: z.string(),
  isActive: z.boolean().meta({ description: 'One who has left is listed on days with bookings of hers.' }),
  working: z.array(timeRange).meta({ description: 'Her shifts within the opening hours.' }),
})
export type DiaryTherapist = z.output<typeof diaryTherapist>

const diaryBlock = timeRange.extend({
  id: z.int(),
  therapistId: z.int().nullable(),
  equipmentName: z.string().nullable(),
  units: z.int().nullable(),
  reason: z.string().nullable(),
})
export type DiaryBlock = z.output<typeof diaryBlock>

const diaryLine = bookingRecord.shape.treatments.element.extend({
  equipment: z.array(z.string()),
  categoryPosition: z
    .int()
    .meta({ description: "Its category's place in the list, from 0; -1 if it has none." }),
  joinsPrevious: z.boolean().meta({ description: 'Whether it is done in one go with the treatment before.' }),
  endedAfter: z.int().nullable().meta({
    description:
      'If the visit was completed before the end of this treatment: the minutes from its start to then.',
  }),
})
export type DiaryLine = z.output<typeof diaryLine>

export const careFlags = z.object({ lacksConsultation: z.boolean(), answerFlags })

const diaryBooking = bookingRecord.extend({
  treatments: z.array(diaryLine),
  ...careFlags.shape,
  isAfterMidnight: z.boolean().meta({ description: 'Whether it belongs to the evening before its `date`.' }),
})
export type DiaryBooking = z.output<typeof diaryBooking>

const diaryDay = z.object({
  date: z.string(),
  span: minutes.meta({
    description: 'The minutes that belong to this day: 0 to 1440, unless an evening runs past midnight.',
  }),
  open: z.array(timeRange),
  clockChange: minutes.nullable().meta({
    description: 'The minutes from and to which the clocks jump, if they do so while the salon is open.',
  }),
  holiday: z.string().nullable().meta({ description: 'Its name, also if the salon opens on it.' }),
  therapists: z.array(diaryTherapist),
  blocks: z.array(diaryBlock).meta({ description: 'Cut to this day.' }),
  bookings: z.array(diaryBooking).meta({ description: 'All that begin on this day, cancelled ones too.' }),
  carriedOver: z
    .array(diaryBooking)
    .meta({ description: 'Those of the day before that run on into this one.' }),
})
export type DiaryDay = z.output<typeof diaryDay>

export const diaryReply = z.object({ days: z.array(diaryDay) })
export type Diary = z.output<typeof diaryReply>

export const changeMark = z
  .string()
  .meta({ description: 'Differs once a booking, a client or the salon has changed.' })

export const diaryNews = z.object({
  mark: changeMark,
  newest: z
    .object({ id: z.int(), name: z.string(), status: z.string() })
    .nullable()
    .meta({ description: 'The last booking that a guest made, for about an hour.' }),
})
export type DiaryNews = z.output<typeof diaryNews>
