import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { loadSalon } from '@/lib/salon/server/load-salon'
import { holidayRecord } from '@/lib/time-off/schemas'
import { listHolidays } from '@/lib/time-off/server/list-holidays'

export const GET = route({
  summary: 'The public holidays of the coming year',
  access: 'staff',
  reply: z.array(holidayRecord),
  handler: async ({ now, locale }) => listHolidays(await loadSalon(), now, locale),
})
