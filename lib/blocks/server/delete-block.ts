import { found } from '@/lib/api/errors'
import { type Actor, recordChange } from '@/lib/changes/server/record-change'
import { write } from '@/lib/db/write'
import { loadSalon } from '@/lib/salon/server/load-salon'
import { loggedFields, presentBlock } from './present-block'

export function deleteBlock(id: number, actor: Actor): Promise<void> {
  return write(async (tx) => {
    const row = found(await tx.block.findUnique({ where: { id } }))
    const before = loggedFields(presentBlock(row, await loadSalon(tx)))
    await tx.block.delete({ where: { id } })
    await recordChange(tx, actor, { entity: 'block', entityId: id, action: 'deleted', before })
  })
}
