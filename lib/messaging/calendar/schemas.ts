import { z } from 'zod'

export const calendarParams = z.object({
  token: z
    .string()
    .max(200)
    .transform((token) => token.replace(/\.ics$/, ''))
    .meta({ description: 'From the address that was issued, with or without .ics.' }),
})

export const feedRecord = z.object({ therapistId: z.int(), createdAt: z.string() })
export type Feed = z.output<typeof feedRecord>

export const issuedFeed = feedRecord.extend({
  url: z.string().meta({ description: 'Given only this once, since only its hash is stored.' }),
})
export type IssuedFeed = z.output<typeof issuedFeed>
