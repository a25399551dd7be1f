import type { BlockedParty } from '@/lib/bookings/affected/schemas'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import type { Block } from '@/lib/scheduling/types'

/** Whom a block keeps from working. */
export function blockedParty(
  salon: Salon,
  { id, therapistId, equipmentId }: Pick<Block, 'id' | 'therapistId' | 'equipmentId'>,
): BlockedParty {
  const therapist = salon.therapists.find((each) => each.id === therapistId)
  const equipment = salon.equipment.find((each) => each.id === equipmentId)
  const kind = therapist ? 'therapist' : equipment ? 'equipment' : 'salon'
  return { blockId: id, kind, name: (therapist ?? equipment)?.name ?? salon.settings.name }
}
