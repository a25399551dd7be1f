import type { Actor } from '@/lib/platform/audit/server/record-change'
import { read } from '@/lib/platform/db/read'
import type { Reader } from '@/lib/platform/db/types'
import { loadSalon, type Salon } from '@/lib/salon/settings/server/load-salon'
import { writeSalon } from '@/lib/salon/settings/server/write-salon'
import type { ServiceRecord } from '../service-schemas'
import { categoryRecords, serviceRecords } from './admin-catalog'
import { combinationRecords } from './combinations'
import { isInUse } from './delete-service'
import { logCatalogChange } from './log-catalog-change'
import { starterPicture } from './seed-catalog'

/** The starter services that nobody has edited, booked, or named in a combination or an add-on. */
async function untouchedSamples(db: Reader, salon: Salon): Promise<ServiceRecord[]> {
  const services = serviceRecords(salon)
  const linked = new Set([
    ...services.flatMap(({ addOnTo }) => addOnTo),
    ...combinationRecords(salon).flatMap(({ serviceIds }) => serviceIds),
  ])
  const untouched = []
  for (const service of services) {
    const { id, slug, version, imageUrl } = service
    if (version === 1 && imageUrl === starterPicture(slug) && !linked.has(id) && !(await isInUse(db, id)))
      untouched.push(service)
  }
  return untouched
}

export async function listSamples(): Promise<number[]> {
  return (await untouchedSamples(read, await loadSalon())).map(({ id }) => id)
}

/** Deletes those of the services that are still untouched samples, and the unedited categories that this empties. */
export function removeSamples(serviceIds: number[], actor: Actor): Promise<number[]> {
  return writeSalon(actor, async (tx, salon) => {
    const removed = (await untouchedSamples(tx, salon)).filter(({ id }) => serviceIds.includes(id))
    for (const before of removed) {
      await tx.service.delete({ where: { id: before.id } })
      await logCatalogChange(tx, salon, actor, { before })
    }
    for (const before of categoryRecords(salon)) {
      const count = removed.filter(({ groupId }) => groupId === before.id).length
      if (before.version > 1 || count === 0 || count < before.serviceCount) continue
      await tx.category.delete({ where: { id: before.id } })
      await logCatalogChange(tx, salon, actor, { before })
    }
    return removed.map(({ id }) => id)
  })
}
