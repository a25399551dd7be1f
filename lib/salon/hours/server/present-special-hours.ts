import type { Rows } from '@/lib/platform/db/types'
import { found } from '@/lib/platform/http/errors'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import type { WeeklyHours } from '@/lib/scheduling/types'
import type { SpecialHoursRecord } from '../schemas'

export function presentSpecialHours(row: Rows.SpecialHours): SpecialHoursRecord {
  const { id, label, fromDate, toDate, hours, version } = row
  return { id, label, from: fromDate, to: toDate, hours: hours as unknown as WeeklyHours, version }
}

/** Earliest first. */
export function listSpecialHours({ specialHours }: Salon): SpecialHoursRecord[] {
  return specialHours.map(presentSpecialHours).sort((a, b) => a.from.localeCompare(b.from))
}

export function getSpecialHours(salon: Salon, id: number): SpecialHoursRecord {
  return found(listSpecialHours(salon).find((period) => period.id === id))
}

export function loggedFields({ label, from, to, hours }: SpecialHoursRecord): object {
  return { name: label, date: from, endDate: to, openingHours: hours }
}
