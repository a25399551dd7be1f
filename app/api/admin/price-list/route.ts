import { route } from '@/lib/api/server/route'
import { wholeList } from '@/lib/salon/catalog/list-schemas'
import { categoryRecords, serviceRecords } from '@/lib/salon/catalog/server/admin-catalog'
import { combinationRecords } from '@/lib/salon/catalog/server/combinations'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'

export const GET = route({
  summary: 'All categories, services and combinations, as they are at one moment',
  access: 'catalog:read',
  reply: wholeList,
  async handler() {
    const salon = await loadSalon()
    return {
      categories: categoryRecords(salon),
      services: serviceRecords(salon),
      combinations: combinationRecords(salon),
    }
  },
})
