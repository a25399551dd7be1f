import type { PartOfDay } from '@/lib/bookings/core/day-parts'
import type { Contact } from '@/lib/bookings/core/server/match-client'
import { todayIn } from '@/lib/bookings/waiting-list/server/read-entries'
import { write } from '@/lib/platform/db/write'
import { fold } from '@/lib/platform/text/fold'
import { addDays, HOUR_MS } from '@/lib/platform/time/dates'
import { publicCatalog } from '@/lib/salon/catalog/server/public-catalog'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

const WISHES: { days: number[]; dayParts: PartOfDay[] }[] = [
  { days: [1, 2, 3, 4], dayParts: [] },
  { days: [1, 4], dayParts: ['evening'] },
  { days: [0], dayParts: ['morning'] },
  { days: [5, 6, 7, 8], dayParts: ['morning', 'afternoon'] },
]

/** Stores waiting entries without addresses, so that a demo with mail switched on writes to nobody. */
export async function storeWaitingList(clients: Contact[], now: Date): Promise<void> {
  const salon = await loadSalon()
  const { services } = publicCatalog(salon)
  const data = WISHES.flatMap(({ days, dayParts }, index) => {
    const [client, service] = [clients[20 + index], services[index * 2 + 1]]
    if (!client?.phone || !service) return []
    const { name, phone, locale } = client
    const dates = days.map((day) => addDays(todayIn(salon, now), day))
    return {
      ...{ name, foldedName: fold(name), phone, locale },
      ...{ serviceIds: [service.id], dates, lastDate: dates.at(-1) ?? '', dayParts },
      ...{ freeWhenAsked: [], offers: [] },
      createdAt: new Date(now.getTime() - (WISHES.length - index) * 9 * HOUR_MS),
    }
  })
  await write((tx) => tx.waitingEntry.createMany({ data }))
}
