import { useTranslations } from 'next-intl'
import { type ServiceGroup, serviceNames } from './service-groups'

/** The most services that are named one by one. */
const NAMED_LIMIT = 16

/** Words a choice of services by their names or, if they are more than `limit`, by their categories. */
export function useServiceSummary(groups: ServiceGroup[]): (ids: number[], limit?: number) => string[] {
  const t = useTranslations('team')
  return (ids, limit = NAMED_LIMIT) => {
    const names = serviceNames(groups, ids)
    if (names.length <= limit) return names
    return groups.flatMap(({ name, services }) => {
      const [count, total] = [services.filter(({ id }) => ids.includes(id)).length, services.length]
      if (count === 0) return []
      return count === total ? name : t('partOf', { category: name, count, total })
    })
  }
}
