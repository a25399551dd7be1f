import { isSame } from '@/lib/platform/audit/is-same'
import type { Rows, Transaction } from '@/lib/platform/db/types'
import { MAX_LINKED_SERVICES } from '@/lib/salon/catalog/fields'
import type { ServiceDraft } from './understand/service-drafts'

type Linkable = Pick<Rows.Service, 'id' | 'slug' | 'categoryId' | 'addOnTo'>

/** Finds the services that an add-on goes with: those it names, or the treatments of its category. */
function mainsOf(
  { isAddOn, addOnTo }: ServiceDraft,
  own: Linkable,
  services: Linkable[],
  addOnIds: Set<number>,
): number[] {
  const others = services.filter(({ id, slug }) => slug && id !== own.id)
  if (!isAddOn) return addOnTo.flatMap((slug) => others.find((each) => each.slug === slug)?.id ?? [])
  const isTreatment = ({ id, addOnTo }: Linkable): boolean =>
    !addOnIds.has(id) && !(addOnTo as number[] | null)?.length
  return others
    .filter((each) => each.categoryId === own.categoryId && isTreatment(each))
    .map(({ id }) => id)
    .slice(0, MAX_LINKED_SERVICES)
}

/** Links the add-ons so far anew, since each batch may bring more of their services. */
export async function linkAddOns(tx: Transaction, addOns: Map<number, ServiceDraft>): Promise<void> {
  if (addOns.size === 0) return
  const services = await tx.service.findMany({
    select: { id: true, slug: true, categoryId: true, addOnTo: true },
    orderBy: { id: 'asc' },
  })
  const addOnIds = new Set(addOns.keys())
  for (const service of services) {
    const draft = addOns.get(service.id)
    const addOnTo = draft && mainsOf(draft, service, services, addOnIds)
    if (addOnTo && !isSame(addOnTo, service.addOnTo))
      await tx.service.update({ where: { id: service.id }, data: { addOnTo } })
  }
}
