import type { Rows } from '@/lib/platform/db/types'
import { addDays } from '@/lib/platform/time/dates'
import { toWallClock } from '@/lib/platform/time/wall-clock'
import { salonRules } from '@/lib/salon/schedule/server/salon-rules'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { salonDateAt, spanOfDays } from '@/lib/scheduling/salon-dates'
import type { BlockedSlot } from '../block-schemas'

function lastWholeDay({ startsAt, endsAt }: Rows.Block, salon: Salon): string | null {
  const rules = salonRules(salon)
  const last = salonDateAt(rules, endsAt.getTime() - 1)
  const { start, end } = spanOfDays(rules, salonDateAt(rules, startsAt), last)
  return start === startsAt.getTime() && end === endsAt.getTime() ? last : null
}

export function presentBlock(row: Rows.Block, salon: Salon): BlockedSlot {
  const { timeZone } = salon.settings
  const end = toWallClock(row.endsAt.getTime(), timeZone)
  const endsAtMidnight = end.time === '00:00'
  return {
    id: row.id,
    ...toWallClock(row.startsAt.getTime(), timeZone),
    endDate: endsAtMidnight ? addDays(end.date, -1) : end.date,
    endTime: endsAtMidnight ? '24:00' : end.time,
    lastWholeDay: lastWholeDay(row, salon),
    therapistId: row.therapistId,
    therapistName: salon.therapists.find(({ id }) => id === row.therapistId)?.name ?? null,
    equipmentId: row.equipmentId,
    equipmentName: salon.equipment.find(({ id }) => id === row.equipmentId)?.name ?? null,
    units: row.units,
    reason: row.reason,
    createdAt: row.createdAt.toISOString(),
  }
}

/** A block for the change log, without its reason: that may name an illness, and the log outlives the block. */
export function loggedFields(block: BlockedSlot): object {
  const { date, time, endDate, endTime, therapistName: therapist, equipmentName: equipment, units } = block
  return { date, time, endDate, endTime, therapist, equipment, units }
}
