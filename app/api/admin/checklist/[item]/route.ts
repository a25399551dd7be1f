import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { successReply } from '@/lib/platform/validation/fields'
import { checklistTick, tickableItem } from '@/lib/reports/dashboard/schemas'
import { tickChecklist } from '@/lib/reports/dashboard/server/tick-checklist'

export const PUT = route({
  summary: "Tick off an item of the dashboard's checklist, or undo that",
  access: 'settings:write',
  params: z.object({ item: tickableItem }),
  body: checklistTick,
  reply: successReply,
  async handler({ params, body, user, now }) {
    await tickChecklist(params.item, body.isDone, { user, now })
    return { success: true as const }
  },
})
