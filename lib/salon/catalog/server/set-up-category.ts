import type { Actor } from '@/lib/platform/audit/server/record-change'
import { fieldError, found } from '@/lib/platform/http/errors'
import { phrase } from '@/lib/platform/i18n/phrase'
import { writeSalon } from '@/lib/salon/settings/server/write-salon'
import { getEquipment } from '@/lib/salon/team/server/present-equipment'
import { presentTherapist } from '@/lib/salon/team/server/present-therapist'
import { editEquipment } from '@/lib/salon/team/server/save-equipment'
import { editTherapist } from '@/lib/salon/team/server/save-therapist'
import type { CategorySetup } from '../list-schemas'
import { fitsInADay } from '../service-schemas'
import { getCategory, servicesOf } from './admin-catalog'
import { patchService } from './patch-service'

/** Sets therapists, equipment, clean-up and consultation for all of a category's services. What is left out stays. */
export function setUpCategory(groupId: number, setup: CategorySetup, actor: Actor): Promise<void> {
  return writeSalon(actor, async (tx, salon) => {
    const services = servicesOf(salon, getCategory(salon, groupId).id)
    const own = services.map(({ id }) => id)
    const relinked = (ids: number[], isLinked: boolean): number[] => [
      ...ids.filter((id) => !own.includes(id)),
      ...(isLinked ? own : []),
    ]

    for (const { id, isLinked } of setup.therapists) {
      const { serviceIds } = presentTherapist(found(salon.therapists.find((row) => row.id === id)))
      // A therapist who performs every service goes on doing so, unless something is taken from her.
      if (!serviceIds && (isLinked || own.length === 0)) continue
      const performed = serviceIds ?? salon.services.map((service) => service.id)
      await editTherapist(tx, salon, id, { serviceIds: relinked(performed, isLinked) }, actor)
    }
    for (const { id, isLinked } of setup.equipment) {
      const serviceIds = relinked(getEquipment(salon, id).serviceIds, isLinked)
      await editEquipment(tx, salon, id, { serviceIds }, actor)
    }
    for (const service of services) {
      const { cleanupMinutes = service.cleanupMinutes, requiresConsultation = service.requiresConsultation } =
        setup
      if (cleanupMinutes === service.cleanupMinutes && requiresConsultation === service.requiresConsultation)
        continue
      if (!fitsInADay({ ...service, cleanupMinutes }))
        throw fieldError('cleanupMinutes', phrase('services.errors.tooLong'))
      await patchService(tx, salon, service, { cleanupMinutes, requiresConsultation }, actor)
    }
  })
}
