import type { Actor } from '@/lib/platform/audit/server/record-change'
import type { Reader } from '@/lib/platform/db/types'
import { DEFAULT_PICTURE } from '@/lib/salon/images/paths'
import { writeSalon } from '@/lib/salon/settings/server/write-salon'
import { getService } from './admin-catalog'
import { logCatalogChange } from './log-catalog-change'

/** What archiving changes. Skills and equipment needs stay, since the service's bookings need them to be moved. */
const ARCHIVED = {
  slug: null,
  categoryId: null,
  isActive: false,
  imageUrl: DEFAULT_PICTURE,
  imageLarge: null,
  formerSlugs: { deleteMany: {} },
  version: { increment: 1 },
}

/** Whether a service was ever booked or sold as a course. */
export async function isInUse(db: Reader, serviceId: number): Promise<boolean> {
  if (await db.bookingLine.findFirst({ where: { serviceId }, select: { id: true } })) return true
  const courses = await db.course.findMany({ select: { serviceId: true, extraServiceIds: true } })
  return courses.some((course) => [course.serviceId, course.extraServiceIds].flat().includes(serviceId))
}

/** Deletes a service, or archives it if it is in use. To users both look the same. */
export function deleteService(id: number, actor: Actor): Promise<void> {
  return writeSalon(actor, async (tx, salon) => {
    const before = getService(salon, id)
    if (await isInUse(tx, id))
      await tx.service.update({ where: { id }, data: { ...ARCHIVED, archivedAt: actor.now } })
    else await tx.service.delete({ where: { id } })
    await logCatalogChange(tx, salon, actor, { before })
  })
}
