import { route } from '@/lib/api/server/route'
import { firstRunReply } from '@/lib/reports/first-run/schemas'
import { getFirstRun } from '@/lib/reports/first-run/server/get-first-run'

export const GET = route({
  summary: "The first run's steps, and its test booking",
  description: '`salon` follows the settings. Tick off any other step as an item of the checklist.',
  access: 'settings:write',
  reply: firstRunReply,
  handler: ({ user, locale, now }) => getFirstRun({ user, locale, now }),
})
