import { read } from '@/lib/platform/db/read'
import { DAY_MS } from '@/lib/platform/time/dates'
import { offeredCatalog } from '@/lib/salon/catalog/server/public-catalog'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import type { BookableService } from '../schemas'

const RECENT_MS = 90 * DAY_MS

/** Lists the services that staff can book, the most booked first. */
export async function listBookableServices(now: Date): Promise<BookableService[]> {
  const salon = await loadSalon()
  const recent = await read.bookingLine.groupBy({
    by: ['serviceId'],
    where: { startsAt: { gte: new Date(now.getTime() - RECENT_MS) } },
    _count: true,
  })
  const timesBooked = (id: number): number => recent.find(({ serviceId }) => serviceId === id)?._count ?? 0
  return offeredCatalog(salon)
    .services.map(({ id, name, duration, price, course }) => ({
      id,
      name,
      duration,
      price,
      course,
      cleanupMinutes: salon.services.find((row) => row.id === id)?.cleanupMinutes ?? 0,
    }))
    .sort((a, b) => timesBooked(b.id) - timesBooked(a.id))
}
