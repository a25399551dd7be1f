import { route } from '@/lib/api/server/route'
import { dashboardSummary } from '@/lib/reports/dashboard/schemas'
import { getSummary } from '@/lib/reports/dashboard/server/get-summary'

export const GET = route({
  summary: "The dashboard's counts, activity, appointments of the day and waiting requests",
  access: 'dashboard:read',
  reply: dashboardSummary,
  handler: getSummary,
})
