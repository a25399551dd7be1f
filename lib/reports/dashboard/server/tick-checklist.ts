import type { Actor } from '@/lib/platform/audit/server/record-change'
import type { Prisma } from '@/lib/platform/db/types'
import { SALON_ID } from '@/lib/salon/settings/server/load-salon'
import { writeSalon } from '@/lib/salon/settings/server/write-salon'
import type { TickableItem } from '../schemas'

/** Ticks or unticks an item. The settings' version stays, so that an open settings form does not become stale. */
export function tickChecklist(item: TickableItem, isDone: boolean, actor: Actor): Promise<void> {
  return writeSalon(actor, async (tx, before) => {
    const others = before.settings.tickedOff.filter((each) => each !== item)
    const settings = { ...before.settings, tickedOff: isDone ? [...others, item] : others }
    await tx.salon.update({
      where: { id: SALON_ID },
      data: { settings: settings as unknown as Prisma.InputJsonObject },
    })
  })
}
