import { read } from '@/lib/db/read'
import type { Locale } from '@/lib/i18n/locales'
import { loadSalon } from '@/lib/salon/server/load-salon'
import type { AffectedBooking, WithAffected } from '../affected-schemas'
import { findAffectedBookings } from './find-affected-bookings'

interface View {
  now: Date
  locale: Locale
}

export async function listAffected(view: View): Promise<AffectedBooking[]> {
  return findAffectedBookings(read, await loadSalon(), view)
}

function conflictKeys({ id, conflicts }: AffectedBooking): string[] {
  return conflicts.map((conflict) => `${id} ${JSON.stringify(conflict)}`)
}

/** Makes an edit, and adds to its result the bookings that it hits. It looks outside the write lock. */
export async function reportAffected<Result extends object>(
  view: View,
  edit: () => Promise<Result>,
): Promise<Result & WithAffected> {
  const known = new Set((await listAffected(view)).flatMap(conflictKeys))
  const result = await edit()
  const affectedBookings = (await listAffected(view)).filter((booking) =>
    conflictKeys(booking).some((key) => !known.has(key)),
  )
  return { ...result, affectedBookings }
}
