import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { holidayRecord } from '@/lib/salon/hours/schemas'
import { listHolidays } from '@/lib/salon/hours/server/list-holidays'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

export const GET = route({
  summary: 'The public holidays of the coming year',
  access: 'hours:read',
  reply: z.array(holidayRecord),
  handler: async ({ now, locale }) => listHolidays(await loadSalon(), now, locale),
})
