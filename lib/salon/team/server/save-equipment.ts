import { isDeepStrictEqual } from 'node:util'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import type { Transaction } from '@/lib/platform/db/types'
import { assertCurrent } from '@/lib/platform/http/errors'
import { archivedAmong, serviceLinks } from '@/lib/salon/catalog/server/listed-services'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { writeSalon } from '@/lib/salon/settings/server/write-salon'
import type { Equipment, EquipmentUpdate, NewEquipment } from '../equipment-schemas'
import { getEquipment, loggedFields } from './present-equipment'

export function createEquipment({ name, units, serviceIds }: NewEquipment, actor: Actor): Promise<Equipment> {
  return writeSalon(actor, async (tx, salon) => {
    const needs = { create: serviceLinks(salon, serviceIds) }
    const { id, version } = await tx.equipment.create({ data: { name, units, needs, createdAt: actor.now } })
    const equipment = { id, name, units, serviceIds, version }
    const after = loggedFields(salon, equipment)
    await recordChange(tx, actor, {
      entity: 'equipment',
      entityId: id,
      label: name,
      action: 'created',
      after,
    })
    return equipment
  })
}

/** Changes what the update names, inside the caller's `writeSalon`. */
export async function editEquipment(
  tx: Transaction,
  salon: Salon,
  id: number,
  update: EquipmentUpdate,
  actor: Actor,
): Promise<Equipment> {
  const before = getEquipment(salon, id)
  assertCurrent(before, update.version)
  const { name = before.name, units = before.units } = update
  const serviceIds = update.serviceIds
    ? [...new Set([...update.serviceIds, ...archivedAmong(salon, before.serviceIds)])].sort((a, b) => a - b)
    : before.serviceIds
  const after = { ...before, name, units, serviceIds }
  if (isDeepStrictEqual(after, before)) return before

  await tx.equipmentNeed.deleteMany({ where: { equipmentId: id } })
  const { version } = await tx.equipment.update({
    where: { id },
    data: { name, units, needs: { create: serviceLinks(salon, serviceIds) }, version: { increment: 1 } },
  })
  await recordChange(tx, actor, {
    entity: 'equipment',
    entityId: id,
    label: name,
    action: 'updated',
    before: loggedFields(salon, before),
    after: loggedFields(salon, after),
  })
  return { ...after, version }
}

export function updateEquipment(id: number, update: EquipmentUpdate, actor: Actor): Promise<Equipment> {
  return writeSalon(actor, (tx, salon) => editEquipment(tx, salon, id, update, actor))
}
