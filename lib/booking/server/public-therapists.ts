import { publicCatalog } from '@/lib/catalog/server/public-catalog'
import { perRevision } from '@/lib/salon/server/load-salon'
import { toTherapist } from '@/lib/scheduling/server/salon-rules'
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
