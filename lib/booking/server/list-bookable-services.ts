import { publicCatalog } from '@/lib/catalog/server/public-catalog'
import { read } from '@/lib/db/read'
import { loadSalon } from '@/lib/salon/server/load-salon'
import { DAY_MS } from '@/lib/time/dates'
import type { BookableService } from '../desk-schemas'

const RECENT_MS = 90 * DAY_MS

async function lastServiceIds(clientId: number, now: Date): Promise<number[]> {
  const latest = await read.booking.findFirst({
    where: { clientId, status: { not: 'cancelled' }, startsAt: { lte: now } },
    orderBy: { startsAt: 'desc' },
    select: { treatments: { select: { serviceId: true } } },
  })
  return latest?.treatments.map(({ serviceId }) => serviceId) ?? []
}

/** The likeliest first: what this client had last, then what the salon has been booking most. */
export async function listBookableServices(
  clientId: number | undefined,
  now: Date,
): Promise<BookableService[]> {
  const salon = await loadSalon()
  const hers = clientId ? await lastServiceIds(clientId, now) : []
  const recent = await read.bookedTreatment.groupBy({
    by: ['serviceId'],
    where: { startsAt: { gte: new Date(now.getTime() - RECENT_MS) } },
    _count: true,
  })
  const timesBooked = (id: number): number => recent.find(({ serviceId }) => serviceId === id)?._count ?? 0
  return publicCatalog(salon)
    .services.map(({ id, name, duration, price }) => ({
      id,
      name,
      duration,
      price,
      cleanupMinutes: salon.services.find((row) => row.id === id)?.cleanupMinutes ?? 0,
      isHerLast: hers.includes(id),
    }))
    .sort((a, b) => Number(b.isHerLast) - Number(a.isHerLast) || timesBooked(b.id) - timesBooked(a.id))
}
