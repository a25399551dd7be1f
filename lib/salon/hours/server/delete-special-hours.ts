import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import { assertCurrent } from '@/lib/platform/http/errors'
import { raiseHoursVersion, writeSalon } from '@/lib/salon/settings/server/write-salon'
import { getSpecialHours, loggedFields } from './present-special-hours'

export function deleteSpecialHours(
  id: number,
  version: number | undefined,
  actor: Actor,
): Promise<{ success: true }> {
  return writeSalon(actor, async (tx, salon) => {
    const period = getSpecialHours(salon, id)
    assertCurrent(period, version)
    await tx.specialHours.delete({ where: { id } })
    await raiseHoursVersion(tx)
    await recordChange(tx, actor, {
      entity: 'specialHours',
      entityId: id,
      label: period.label,
      action: 'deleted',
      before: loggedFields(period),
    })
    return { success: true }
  })
}
