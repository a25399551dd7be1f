import { route } from '@/lib/api/server/route'
import { healthReport } from '@/lib/reports/health/schemas'
import { findFault } from '@/lib/reports/health/server/find-fault'

export const GET = route({
  summary: 'What is wrong with the database, if anything',
  access: 'backups:read',
  reply: healthReport,
  handler: async ({ now }) => ({ fault: await findFault(now) }),
})
