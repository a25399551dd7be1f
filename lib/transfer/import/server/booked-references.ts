import type { Transaction } from '@/lib/platform/db/types'
import { fold } from '@/lib/platform/text/fold'
import { perLanguage } from '@/lib/salon/catalog/fields'
import { DEFAULT_PICTURE } from '@/lib/salon/images/paths'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { renewRevision } from '@/lib/salon/settings/server/write-salon'
import { NO_SHIFTS } from '@/lib/salon/team/server/save-therapist'
import type { LineRow } from './understand/booking-rows'
import { foldedNames } from './understand/catalogue-plan'

/** Finds or creates the therapist of this name. A new one has no shifts, so that no guest can book her unawares. */
export async function ensureTherapist(tx: Transaction, name: string, now: Date): Promise<number> {
  const known = (await tx.therapist.findMany({ select: { id: true, name: true } })).find(
    (each) => fold(each.name) === fold(name),
  )
  if (known) return known.id
  const { id } = await tx.therapist.create({
    data: { name, worksOpeningHours: false, shifts: NO_SHIFTS, createdAt: now },
  })
  await renewRevision(tx)
  return id
}

/** Creates each service that the catalogue lacks as an archived one, so its bookings are whole but it is not on offer. */
export async function ensureServices(
  tx: Transaction,
  rows: LineRow[],
  now: Date,
): Promise<Map<string, number>> {
  const ids = new Map<string, number>()
  if (rows.length === 0) return ids
  for (const { id, name } of (await loadSalon(tx)).services)
    for (const each of foldedNames(name)) ids.set(each, id)
  const before = ids.size
  for (const { serviceName, duration, priceCents } of rows) {
    if (ids.has(fold(serviceName))) continue
    const name = perLanguage(() => serviceName)
    const texts = {
      name,
      description: name,
      longDescription: {},
      preparation: {},
      benefits: [],
      includes: [],
    }
    const archived = { isActive: false, archivedAt: now, imageUrl: DEFAULT_PICTURE }
    const { id } = await tx.service.create({
      data: { ...texts, ...archived, duration, priceCents, createdAt: now },
    })
    ids.set(fold(serviceName), id)
  }
  if (ids.size > before) await renewRevision(tx)
  return ids
}
