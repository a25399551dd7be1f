import { read } from '@/lib/platform/db/read'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import type { AffectedBooking, WithAffected } from '../schemas'
import { type AffectedSearch, findAffectedBookings } from './find-affected-bookings'

export async function listAffected(search: AffectedSearch): Promise<AffectedBooking[]> {
  return findAffectedBookings(read, await loadSalon(), search)
}

function reasonsOf({ id, conflicts }: AffectedBooking): string[] {
  return conflicts.map((conflict) => `${id} ${JSON.stringify(conflict)}`)
}

/** Makes an edit, and adds the bookings that it affects to its result. The search runs outside the write lock. */
export async function reportAffected<Result extends object>(
  search: AffectedSearch,
  edit: () => Promise<Result>,
): Promise<Result & WithAffected> {
  const known = new Set((await listAffected(search)).flatMap(reasonsOf))
  const result = await edit()
  const affectedBookings = (await listAffected(search)).filter((booking) =>
    reasonsOf(booking).some((key) => !known.has(key)),
  )
  return { ...result, affectedBookings }
}
