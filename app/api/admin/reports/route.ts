import { route } from '@/lib/api/server/route'
import { reportQuery, reportReply } from '@/lib/reports/figures/schemas'
import { getReport } from '@/lib/reports/figures/server/get-report'

export const GET = route({
  summary: 'Booked value, utilisation, clients and more, for a period and the one before',
  description: "A visit counts on the day on which it begins, on the salon's wall clock.",
  access: 'reports:read',
  query: reportQuery,
  reply: reportReply,
  handler: ({ query, locale, now }) => getReport(query, { locale, now }),
})
