import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { holidayRecord } from '@/lib/salon/hours/schemas'
import { listHolidays } from '@/lib/salon/hours/server/list-holidays'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

export const GET = route({
  summary: 'The public holidays of the coming year',
  access: 'hours:read',
  query: z.object({
    region: z.string().max(20).optional().meta({ description: "Another region than the salon's own." }),
  }),
  reply: z.array(holidayRecord),
  handler: async ({ query, now, locale }) => listHolidays(await loadSalon(), now, locale, query.region),
})
