import type { StandingConflict } from '@/lib/bookings/affected/schemas'
import type { ChangedEntity } from '@/lib/platform/audit/kinds'
import type { Reader, Rows } from '@/lib/platform/db/types'

type Edit = Pick<Rows.Change, 'id' | 'entity' | 'entityId' | 'fields'>

const SELECT = { id: true, entity: true, entityId: true, fields: true }
const SCHEDULE_ENTITIES: ChangedEntity[] = [
  'block',
  'holiday',
  'specialHours',
  'settings',
  'therapist',
  'shiftException',
  'equipment',
]

function touches({ fields }: Edit, ...names: string[]): boolean {
  return names.some((name) => name in (fields as object))
}

function changesHours(edit: Edit): boolean {
  if (edit.entity === 'settings') return touches(edit, 'openingHours', 'holidayRegion')
  return edit.entity === 'holiday' || edit.entity === 'specialHours'
}

/** Errs towards yes: a booking shown once too often costs a tap, and a hidden one a guest at a closed door. */
function mayCause(edit: Edit, conflict: StandingConflict): boolean {
  const isOf = (entity: ChangedEntity, id: number): boolean => edit.entity === entity && edit.entityId === id
  switch (conflict.kind) {
    case 'block':
      return isOf('block', conflict.blockId)
    case 'equipment':
      return isOf('equipment', conflict.equipmentId)
    case 'skill':
      return isOf('therapist', conflict.therapistId)
    case 'off-shift':
      return (
        isOf('therapist', conflict.therapistId) ||
        isOf('shiftException', conflict.therapistId) ||
        changesHours(edit)
      )
    default:
      return changesHours(edit)
  }
}

/**
 * Tells the conflicts that staff have overbooked knowingly from those that came later. The change log knows:
 * a conflict is accepted when the overbooking is newer than every edit that may have caused it.
 */
export async function loadAcceptance(
  db: Reader,
  bookingIds: number[],
): Promise<(bookingId: number, conflict: StandingConflict) => boolean> {
  const history = await db.change.findMany({
    where: { entity: 'booking', entityId: { in: bookingIds } },
    select: SELECT,
  })
  const overbookings = history.filter((edit) => touches(edit, 'overbooked'))
  if (overbookings.length === 0) return () => false
  const edits = await db.change.findMany({
    where: { entity: { in: SCHEDULE_ENTITIES }, id: { gt: Math.min(...overbookings.map(({ id }) => id)) } },
    select: SELECT,
  })

  return (bookingId, conflict) => {
    if (conflict.kind === 'no-therapist') return false
    // Squeezing a second guest onto a laser is accepted for the first guest too.
    const involved: (number | null)[] = [
      bookingId,
      ...(conflict.kind === 'equipment' ? conflict.bookingIds : []),
    ]
    return overbookings.some(
      ({ id, entityId }) =>
        involved.includes(entityId) && !edits.some((edit) => edit.id > id && mayCause(edit, conflict)),
    )
  }
}
