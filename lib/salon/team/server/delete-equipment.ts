import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import { assertCurrent } from '@/lib/platform/http/errors'
import { writeSalon } from '@/lib/salon/settings/server/write-salon'
import { getEquipment, loggedFields } from './present-equipment'

/** Deletes equipment with its blocks and the services' need for it, so no booking is affected. */
export function deleteEquipment(id: number, version: number | undefined, actor: Actor): Promise<void> {
  return writeSalon(actor, async (tx, salon) => {
    const equipment = getEquipment(salon, id)
    assertCurrent(equipment, version)
    await tx.equipment.delete({ where: { id } })
    await recordChange(tx, actor, {
      entity: 'equipment',
      entityId: id,
      label: equipment.name,
      action: 'deleted',
      before: loggedFields(salon, equipment),
    })
  })
}
