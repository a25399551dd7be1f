import { read } from '@/lib/platform/db/read'
import type { Localized } from '@/lib/platform/i18n/locales'
import { DAY_MS } from '@/lib/platform/time/dates'
import { offeredCatalog } from '@/lib/salon/catalog/server/public-catalog'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { type BookableService, bookableServiceReply } from '../schemas'

const RECENT_MS = 90 * DAY_MS

/** Lists the services that staff can book, the most booked first. */
export async function listBookableServices(now: Date): Promise<BookableService[]> {
  const salon = await loadSalon()
  const recent = await read.bookingLine.groupBy({
    by: ['serviceId'],
    where: { startsAt: { gte: new Date(now.getTime() - RECENT_MS) } },
    _count: true,
  })
  const counts = new Map(recent.map(({ serviceId, _count }) => [serviceId, _count]))
  const categoryNames = new Map(salon.categories.map(({ id, name }) => [id, name as Localized]))
  return offeredCatalog(salon)
    .services.map((service, position) =>
      bookableServiceReply.parse({ ...service, position, categoryName: categoryNames.get(service.groupId) }),
    )
    .sort((a, b) => (counts.get(b.id) ?? 0) - (counts.get(a.id) ?? 0))
}
