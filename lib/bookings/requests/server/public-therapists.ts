import { publicCatalog } from '@/lib/salon/catalog/server/public-catalog'
import { toTherapist } from '@/lib/salon/schedule/server/salon-rules'
import { perRevision } from '@/lib/salon/settings/server/load-salon'
import type { PublicTherapist } from '../schemas'

export const publicTherapists = perRevision((salon): PublicTherapist[] => {
  const offered = publicCatalog(salon).services.map(({ id }) => id)
  return salon.therapists
    .filter(({ isActive }) => isActive)
    .map((row) => {
      const skills = toTherapist(row).serviceIds ?? offered
      return { id: row.id, name: row.name, serviceIds: offered.filter((id) => skills.includes(id)) }
    })
})
