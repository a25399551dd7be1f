import { found } from '@/lib/api/errors'
import { serviceNames } from '@/lib/catalog/server/listed-services'
import type { Salon } from '@/lib/salon/server/load-salon'
import { equipmentFor } from '@/lib/scheduling/server/salon-rules'
import type { Equipment } from '../schemas'

export function listEquipment(salon: Salon): Equipment[] {
  return salon.equipment.map(({ id, name, units, version }) => ({
    id,
    name,
    units,
    serviceIds: salon.services
      .map((service) => service.id)
      .filter((serviceId) => equipmentFor(salon, serviceId).includes(id)),
    version,
  }))
}

export function getEquipment(salon: Salon, id: number): Equipment {
  return found(listEquipment(salon).find((equipment) => equipment.id === id))
}

export function loggedFields(salon: Salon, { name, units, serviceIds }: Equipment): object {
  return { name, units, services: serviceNames(salon, serviceIds) }
}
