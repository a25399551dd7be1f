import { AppError, fieldError } from '@/lib/api/errors'
import { findAffectedBookings } from '@/lib/booking/server/find-affected-bookings'
import { chosenTherapist } from '@/lib/booking/server/resolve-visit'
import { type Actor, recordChange } from '@/lib/changes/server/record-change'
import { read } from '@/lib/db/read'
import type { Rows } from '@/lib/db/types'
import { write } from '@/lib/db/write'
import type { Locale } from '@/lib/i18n/locales'
import { phrase } from '@/lib/i18n/phrase'
import { loadSalon, type Salon } from '@/lib/salon/server/load-salon'
import { addDays, MINUTE_MS } from '@/lib/time/dates'
import { toInstant } from '@/lib/time/wall-clock'
import type { BlockedSlot, BlockRequest, CreatedBlock } from '../schemas'
import { loggedFields, presentBlock } from './present-block'

function spanOf(request: BlockRequest, { settings }: Salon): Pick<Rows.Block, 'startsAt' | 'endsAt'> {
  const { date, time, endDate, endTime } = request
  const start = toInstant(date, time, settings.timeZone)
  const end =
    (endDate ?? endTime)
      ? toInstant(endDate ?? date, endTime ?? '24:00', settings.timeZone)
      : start + settings.gridMinutes * MINUTE_MS
  // A clock change can swallow the whole span.
  if (end <= start) throw fieldError('endTime', phrase('validation.endBeforeStart'))
  return { startsAt: new Date(start), endsAt: new Date(end) }
}

function targetOf(
  { therapistId, equipmentId = null, units = null }: BlockRequest,
  salon: Salon,
): Pick<Rows.Block, 'therapistId' | 'equipmentId' | 'units'> {
  if (equipmentId) {
    const equipment = salon.equipment.find(({ id }) => id === equipmentId)
    if (!equipment) throw fieldError('equipmentId', phrase('blocks.unknownEquipment'))
    if (units && units > equipment.units) {
      throw fieldError('units', phrase('validation.tooBig', { limit: equipment.units }))
    }
  }
  return { therapistId: chosenTherapist(salon, therapistId) ?? null, equipmentId, units }
}

function insertBlock(request: BlockRequest, actor: Actor): Promise<BlockedSlot> {
  return write(async (tx) => {
    const salon = await loadSalon(tx)
    const blocked = { ...spanOf(request, salon), ...targetOf(request, salon) }
    // A twin would keep the time closed after unblocking. Only single units add up.
    if (!blocked.units && (await tx.block.count({ where: blocked }))) {
      throw new AppError('conflict', { message: phrase('blocks.alreadyBlocked') })
    }
    const row = await tx.block.create({ data: { ...blocked, reason: request.reason, createdAt: actor.now } })
    const block = presentBlock(row, salon)
    await recordChange(tx, actor, {
      entity: 'block',
      entityId: row.id,
      action: 'created',
      after: loggedFields(block),
    })
    return block
  })
}

/** Blocks the time and names the bookings that it hits. None of them is changed. */
export async function createBlock(
  request: BlockRequest,
  actor: Actor,
  locale: Locale,
): Promise<CreatedBlock> {
  const block = await insertBlock(request, actor)
  // From the day before, whose last clean-up may run past midnight.
  const search = { from: addDays(block.date, -1), to: block.endDate, now: actor.now, locale }
  const affected = await findAffectedBookings(read, await loadSalon(), search)
  return {
    ...block,
    affectedBookings: affected.filter(({ conflicts }) =>
      conflicts.some((conflict) => conflict.kind === 'block' && conflict.blockId === block.id),
    ),
  }
}
