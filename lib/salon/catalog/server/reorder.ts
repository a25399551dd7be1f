import { isSame } from '@/lib/platform/audit/is-same'
import { type Actor, recordChange } from '@/lib/platform/audit/server/record-change'
import type { Transaction } from '@/lib/platform/db/types'
import { AppError } from '@/lib/platform/http/errors'
import { distinct } from '@/lib/platform/lists/distinct'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import { writeSalon } from '@/lib/salon/settings/server/write-salon'
import { categoryName } from '../category-text'
import type { NewOrder } from '../list-schemas'
import { getCategory, servicesOf } from './admin-catalog'
import { editCategory } from './save-category'

/** Lets the named ids swap places among themselves, so that what a colleague added or removed meanwhile stays so. */
function arranged(current: number[], ids: number[]): number[] {
  const queue = distinct(ids).filter((id) => current.includes(id))
  return current.map((id) => (ids.includes(id) ? (queue.shift() ?? id) : id))
}

function checkedOrder(records: { id: number }[], { ids, idsBefore = [] }: NewOrder): number[] {
  const current = records.map(({ id }) => id)
  if (!isSame(arranged(current, idsBefore), current)) throw new AppError('stale')
  return arranged(current, ids)
}

/** Numbers a category's services in this order. No version rises, since no form holds a service's place. */
export async function placeServices(tx: Transaction, salon: Salon, ids: number[]): Promise<void> {
  const stored = new Map(salon.services.map(({ id, displayOrder }) => [id, displayOrder]))
  for (const [index, id] of ids.entries()) {
    if (stored.get(id) !== index + 1)
      await tx.service.update({ where: { id }, data: { displayOrder: index + 1 } })
  }
}

export function reorder(order: NewOrder, actor: Actor): Promise<void> {
  return writeSalon(actor, async (tx, salon) => {
    if (order.groupId === undefined) {
      for (const [displayOrder, id] of checkedOrder(salon.categories, order).entries())
        await editCategory(tx, salon, id, { displayOrder }, actor)
      return
    }
    const { locale } = salon.settings
    const category = getCategory(salon, order.groupId)
    const services = servicesOf(salon, category.id)
    const ids = checkedOrder(services, order)
    await placeServices(tx, salon, ids)

    const moved = services.filter(({ id }, index) => ids[index] !== id)
    const logged = (list: typeof moved): object => ({
      order: list.map(({ name }) => name[locale]).join(', '),
    })
    await recordChange(tx, actor, {
      entity: 'category',
      entityId: category.id,
      label: categoryName(category, locale),
      action: 'updated',
      before: logged(moved),
      after: logged(moved.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))),
    })
  })
}
