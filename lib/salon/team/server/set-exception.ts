import { isDeepStrictEqual } from 'node:util'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import type { Prisma } from '@/lib/platform/db/types'
import { assertCurrent, found } from '@/lib/platform/http/errors'
import { isolateLtr } from '@/lib/platform/i18n/format'
import { writeSalon } from '@/lib/salon/settings/server/write-salon'
import { rangesText } from '@/lib/scheduling/time-ranges'
import type { TimeRange } from '@/lib/scheduling/types'
import type { Therapist } from '../schemas'
import { readTherapist } from './present-therapist'

interface Exception {
  id: number
  date: string
  /** The therapist's hours on that date, or null to return it to her usual hours. */
  ranges: TimeRange[] | null
  version?: number
}

function loggedHours(ranges: TimeRange[] | null | undefined): object {
  if (!ranges) return {}
  return ranges.length > 0 ? { shifts: isolateLtr(rangesText(ranges)) } : { isDayOff: true }
}

export function setException({ id, date, ranges, version }: Exception, actor: Actor): Promise<Therapist> {
  return writeSalon(actor, async (tx) => {
    const therapist = await readTherapist(tx, id)
    assertCurrent(therapist, version)
    const before = ranges ? therapist.exceptions[date] : found(therapist.exceptions[date])
    if (isDeepStrictEqual(before, ranges)) return therapist

    const key = { therapistId: id, date }
    await tx.shiftException.deleteMany({ where: key })
    if (ranges)
      await tx.shiftException.create({ data: { ...key, ranges: ranges as unknown as Prisma.InputJsonArray } })
    await tx.therapist.update({ where: { id }, data: { version: { increment: 1 } } })
    await recordChange(tx, actor, {
      entity: 'shiftException',
      entityId: id,
      label: therapist.name,
      // Log a replaced exception as created, since an update would leave its unchanged date out of the entry.
      action: ranges ? 'created' : 'deleted',
      ...(ranges
        ? { after: { date, ...loggedHours(ranges) } }
        : { before: { date, ...loggedHours(before) } }),
    })
    return readTherapist(tx, id)
  })
}
