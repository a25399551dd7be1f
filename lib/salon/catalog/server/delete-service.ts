import type { Actor } from '@/lib/platform/audit/server/record-change'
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

/** Deletes a service, or archives it if it was ever booked or sold as a course. To users both look the same. */
export function deleteService(id: number, actor: Actor): Promise<void> {
  return writeSalon(actor, async (tx, salon) => {
    const before = getService(salon, id)
    const isBooked = await tx.bookingLine.findFirst({ where: { serviceId: id }, select: { id: true } })
    const isInCourse = await tx.course.findFirst({ where: { serviceId: id }, select: { id: true } })
    if (isBooked || isInCourse)
      await tx.service.update({ where: { id }, data: { ...ARCHIVED, archivedAt: actor.now } })
    else await tx.service.delete({ where: { id } })
    await logCatalogChange(tx, salon, actor, { before })
  })
}
