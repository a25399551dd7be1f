import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import { assertCurrent, fieldError } from '@/lib/platform/http/errors'
import { isolate } from '@/lib/platform/i18n/format'
import { phrase } from '@/lib/platform/i18n/phrase'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { raiseHoursVersion, writeSalon } from '@/lib/salon/settings/server/write-salon'
import type { SpecialHoursRecord, SpecialHoursRequest } from '../schemas'
import { getSpecialHours, listSpecialHours, loggedFields, presentSpecialHours } from './present-special-hours'

function assertNoOverlap(salon: Salon, { from, to }: SpecialHoursRequest, ownId: number | undefined): void {
  const other = listSpecialHours(salon).find(
    (each) => each.id !== ownId && each.from <= to && from <= each.to,
  )
  if (!other) return
  const message = phrase('specialHours.overlap', { label: isolate(other.label) })
  throw fieldError(other.from <= from ? 'from' : 'to', message, 'conflict')
}

/** Replaces the period with this id or, without one, adds a period. */
export function saveSpecialHours(
  id: number | undefined,
  request: SpecialHoursRequest,
  actor: Actor,
): Promise<SpecialHoursRecord> {
  const { label, from, to, hours, version } = request
  return writeSalon(actor, async (tx, salon) => {
    const before = id === undefined ? undefined : getSpecialHours(salon, id)
    if (before) assertCurrent(before, version)
    assertNoOverlap(salon, request, id)

    const data = { label, fromDate: from, toDate: to, hours }
    const after = presentSpecialHours(
      before
        ? await tx.specialHours.update({ where: { id }, data: { ...data, version: { increment: 1 } } })
        : await tx.specialHours.create({ data }),
    )
    await raiseHoursVersion(tx)
    await recordChange(tx, actor, {
      entity: 'specialHours',
      entityId: after.id,
      label,
      action: before ? 'updated' : 'created',
      before: before && loggedFields(before),
      after: loggedFields(after),
    })
    return after
  })
}
