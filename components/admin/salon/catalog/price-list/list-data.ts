import type { z } from 'zod'
import type { wholeList } from '@/lib/salon/catalog/list-schemas'
import type { ServiceRecord } from '@/lib/salon/catalog/service-schemas'

export type ListData = z.output<typeof wholeList>

export interface ListDialogProps {
  list: ListData
  onClose(): void
}

export function servicesOf({ services }: ListData, categoryId: number): ServiceRecord[] {
  return services.filter(({ groupId }) => groupId === categoryId)
}

/** The services that can be booked: the active ones of the active categories. */
export function offeredIn({ categories, services }: ListData): ServiceRecord[] {
  const active = new Set(categories.filter(({ isActive }) => isActive).map(({ id }) => id))
  return services.filter(({ isActive, groupId }) => isActive && active.has(groupId))
}

export function combinableIn(list: ListData): ServiceRecord[] {
  return offeredIn(list).filter(({ priceKind }) => priceKind !== 'on-request')
}
