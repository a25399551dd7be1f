import { z } from 'zod'
import { route } from '@/lib/api/server/route'
import { checklistTick, tickableItem } from '@/lib/dashboard/schemas'
import { tickChecklist } from '@/lib/dashboard/server/tick-checklist'
import { successReply } from '@/lib/validation/fields'

export const PUT = route({
  summary: "Tick off an item of the dashboard's checklist, or undo that",
  access: 'admin',
  params: z.object({ item: tickableItem }),
  body: checklistTick,
  reply: successReply,
  async handler({ params, body }) {
    await tickChecklist(params.item, body.isDone)
    return { success: true as const }
  },
})
